# yaml-language-server: $schema=../../schema/scenarios.schema.json
square: 1in
table: {width: 1m, height: 1m}

cells:
  start: {description: A character starts here.}
  stash: {description: Equipment markers are stacked here.}
  holding: {name: Holding square, description: An SCP marker starts here.}

regions:
  corridor: {description: A wandering SCP keeps to the corridors.}
  chamber:
    name: Containment chamber
    description: An SCP in here is contained while the door is locked.
    chamber: true
  armory: {description: "Equipment lies here, face down, behind a locked door."}
  locker-room: {description: "Equipment lies here, face down."}
  lab: {name: Laboratory}
  security: {name: Security office}
  infirmary: {}
  workshop: {}
  canteen: {}
  office: {}
  lift: {name: Freight lift, description: "In one variant, SCPs come up in it from the lower levels."}
  field: {description: Open ground.}
  woods:
    description: A character pays 2 moves, not 1, for every step onto a woods square. An SCP pays 1.
    data: {moves: {enter: 2}}
  road:
    description: A character or SCP that begins its move on the road has 2 more moves, unless it has none.
    data: {moves: {bonus: 2}}
  camp: {description: The recovery team's base.}
  causeway: {description: Firm footing over the void.}
  void: {description: "It bears your weight, at a price that the scenario names."}
  rift: {description: A tear between worlds. Things come through it both ways.}
  shrine: {description: "Something was left here, face down."}

edges:
  wall: {description: Nothing moves or sees through it., solid: true}
  fence:
    description: Nothing moves through it, but it does not block line of sight.
    solid: true
    data: {see_through: true}
  door:
    description: Opening or closing it costs 1 move.
    state: closed
    data: {moves: {open: 1, close: 1}}
  locked-door:
    description: Opening it costs 2 moves and takes the clearance shown. Closing and locking it costs 2 moves.
    lockable: true
    state: locked
    opens: >-
      clearance >= edge.level
      or effects | selectattr('op', 'eq', 'bypass_locks') | selectattr('clearance', 'ge', edge.level) | list
    data: {moves: {open: 2, lock: 2}}
  cell-door:
    description: The locked door of a containment chamber. It has a lock, and an open padlock means that it starts open.
    lockable: true
    state: locked
  blast-door:
    description: It starts open. Closing it costs 1 move, and only a card that says so opens it again.
    state: open
    opens: effects | selectattr('op', 'eq', 'open_door') | selectattr('door', 'eq', 'blast') | list
    data: {moves: {close: 1}}

roles:
  character:
    side: players
    cards: type == 'character'
    start: start
    # What a card does to whoever holds it is no weapon.
    damage: &damage >-
      [damage_type if damage]
      + effects | selectattr('op', 'eq', 'deal_damage') | selectattr('amount') | rejectattr('target.pick', 'eq', 'self')
      | map(attribute='damage_type') | list
  equipment:
    cards: type == 'equipment'
    damage: *damage
  scp:
    name: SCP
    side: foes
    cards: type == 'scp'
    killable: health is number
    # An immunity that holds only some of the time is in the `then` of another effect, and leaves an opening.
    immune: >-
      effects | selectattr('op', 'eq', 'immune') | map(attribute='damage_types')
      | reject('in', effects | selectattr('then') | sum('then', []) | map(attribute='damage_types') | list)
    containable: containment and 'cannot be contained' not in containment
