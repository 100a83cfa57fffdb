# yaml-language-server: $schema=../../schema/pieces.schema.json
dice:
  explore:
    name: Explore die
    description: Roll it each time that you Explore.
    frame: frames/explore-die.svg
    size: 1in
    faces:
      - &blank {name: Blank, description: Draw a card.}
      - *blank
      - *blank
      - *blank
      - name: Encounter
        description: The Active Level's Encounter triggers.
      - name: No-clip
        description: You may discard the Active Level and turn up the next.
