square: 1in
table: {width: 1m, height: 1m}
regions:
  hall: {}
  cage: {chamber: true}
edges:
  wall: {solid: true}
  gate: {lockable: true, state: locked, opens: cost >= edge.level}
roles:
  hero: {side: players, cards: type == 'creature', damage: "'fire'"}
  curse: {side: foes, cards: type == 'spell', killable: cost < 9}
