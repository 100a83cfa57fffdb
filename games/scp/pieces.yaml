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

tokens:
  door:
    description: A door that is open or closed. Neither side is locked.
    text: Open
    color: "#2c6e3f"
    back: {text: Closed, color: "#e0b020"}
    copies: 18
    size: &small 0.6in
  locked: {description: A door that has been locked in play., color: "#a3271f", back: {}, copies: 4, size: *small}
  round: {color: "#1d5c96", back: {}, size: *small}
  count: {description: "It keeps a scenario's own count, such as Dusk.", color: "#6a3d8f", back: {}, size: *small}
  first: {color: "#1b1d1f", back: {}, size: *small}

tracks:
  round-track:
    name: Round track
    description: Move the Round token on after each round. A scenario may keep its own count here too, with the Count token.
    to: 40
    columns: 11
    space: 0.62in
    notes: {20: Turn limit, 40: Last round}
    color: "#26292c"

summaries: {copies: 3, width: 2.5in, height: 3.5in, color: "#7a2119"}

tiles:
  frame: frames/tile.svg
