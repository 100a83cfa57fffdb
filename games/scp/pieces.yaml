# yaml-language-server: $schema=../../schema/pieces.schema.json
markers:
  character:
    frame: &front frames/marker.svg
    back: &back frames/marker-back.svg
    facing: true
    # A label is the start of the name, unless the card is listed with a better one.
    label: >-
      {'agent': 'AGT', 'class-d': 'D', 'doctor': 'DOC', 'engineer': 'ENG', 'medic': 'MED', 'researcher': 'RES',
       'security-guard': 'SEC', 'task-force-operative': 'MTF'}.get(id) or name
  scp:
    frame: *front
    back: *back
    label: number or name | replace('SCP-', '')
  equipment:
    frame: *front
    back: *back
    label: >-
      {'45-piecemaker': '45', 'anomalous-cola': 'COLA', 'breaching-shotgun': 'SHOT', 'compact-carbine': 'CARB',
       'dragonscale-body-armor': 'VEST', 'fire-axe': 'AXE', 'first-aid-kit': 'AID', 'hazmat-suit': 'HAZ',
       'sonic-projector': 'SON', 'stolen-keycard': 'KEY', 'telekill-helmet': 'HELM', 'tranquilizer-rifle': 'DART'}.get(id)
      or name

tiles:
  frame: frames/tile.svg
