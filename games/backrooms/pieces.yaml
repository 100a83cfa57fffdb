# yaml-language-server: $schema=../../schema/pieces.schema.json
tokens:
  damage: {name: Damage 1, text: 1, color: "#a3271f", copies: 18, <<: &square {shape: square, size: 0.6in}}
  heavy-damage: {name: Damage 3, text: 3, color: "#6b130e", copies: 6, <<: *square}
  shield: {color: "#1d5c96", copies: 6, <<: *square}
  stun: {color: "#e0b020", copies: 6, <<: *square}
  disable: {color: "#4a5058", copies: 8, <<: *square}
  win: { color: "#2c6e3f", copies: 4, description: It marks your place on your victory track., <<: *square}

tracks:
  victory-track:
    name: Victory track
    description: Keep count here of whatever your G.O.I. needs to win.
    to: 12
    columns: 13
    space: 0.54in
    color: "#5c4a0c"
    copies: 4

summaries: {copies: 4, color: "#5c4a0c"}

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
