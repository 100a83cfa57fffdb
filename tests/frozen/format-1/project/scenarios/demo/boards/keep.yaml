name: The Keep
legend:
  "-": {edge: [wall]}
  "|": {edge: [wall]}
  "2": {edge: [gate], level: 2}
  ":": {exit: required}
  ".": {region: [hall]}
  c: {region: [cage], name: The Pit}
tiles:
  yard:
    grid: |
      +-+-+-+
      |. . .|
      +     +
      |. . .:
      +-+-+-+
  dungeon:
    grid: |
      +-+-+-+
      |.|c c|
      + +   +
      :.2c c|
      +-+-+-+
layouts:
  usual:
    tiles:
      - {tile: yard, x: 0, y: 0}
      - {tile: dungeon, x: 3, y: 0}
  shuffled:
    seed: 7
