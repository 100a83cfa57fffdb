# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Terrain Legend
type: reference
abilities:
  - name: Field and camp
    text: Open ground, with no effect.
  - name: Woods
    text: A character pays 2 moves, not 1, for every step onto a woods square. An SCP pays 1.
  - name: Road
    text: A character or SCP that begins its move on the road has 2 more moves, unless it has none.
  - name: Fence
    text: It stops movement, but you can see and attack through it. A gate is a door.
  - name: Pen
    text: A containment chamber. An open padlock means that its door starts open.
  - name: Causeway
    text: Firm footing over the void.
  - name: Void
    text: It bears your weight, at a price that the scenario names.
  - name: Shrine and rift
    text: The scenario says what they do.
