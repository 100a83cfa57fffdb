# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Map Legend
type: reference
abilities:
  - name: Wall
    text: Nothing moves or sees through a wall or a closed door.
  - name: Door
    text: Opening it costs 1 move. Closing it costs 1 move.
  - name: Locked door
    text: >-
      Opening it costs 2 moves, and takes the clearance shown or better.
      Closing and locking it costs 2 moves.
  - name: Blast door
    text: It starts open. Closing it costs 1 move, and only a card that says so opens it again.
  - name: Door tokens
    text: A door with no token is as printed. Otherwise it is Open, Closed but not locked, or Locked.
  - name: Containment chamber
    text: >-
      Unlock it, and every SCP inside turns face up, to act from the next round.
      Lock it, and every SCP inside turns face down.
  - name: Armory and locker room
    text: Equipment lies here, face down. An armory is behind a locked door.
  - name: Corridor
    text: A wandering SCP keeps to the corridors, and rolls for its way at each junction.
  - name: Rings
    text: Characters begin on START, equipment lies on STASH and SCPs wait on HOLD. Furniture has no effect.
