# yaml-language-server: $schema=../../schema/pieces.schema.json
markers:
  character:
    frame: &front frames/marker.svg
    back: &back frames/marker-back.svg
    facing: true
  scp:
    frame: *front
    back: *back
    label: number or name | replace('SCP-', '')
  equipment:
    frame: *front
    back: *back

tiles:
  frame: frames/tile.svg
