# yaml-language-server: $schema=../../../schema/board.schema.json
name: Site-19
description: >-
  Nine tiles of 7 by 7 squares. Corridors one square wide run from the hub to eight containment chambers, past the rooms
  where the staff work. The best equipment lies nearest to the danger.

legend:
  "-": {edge: [wall]}
  "|": {edge: [wall]}
  ":": {exit: required}
  "/": {edge: [door]}
  "1": {edge: [locked-door], level: 1}
  "2": {edge: [locked-door], level: 2}
  "3": {edge: [locked-door], level: 3}
  "#": {edge: [cell-door, locked-door], level: 2}
  "=": {edge: [blast-door]}
  ".": {region: [corridor]}
  o: {region: [office]}
  # A capital marks the square of its room where markers are put.
  c: {region: [chamber]}
  C: {region: [chamber], cell: [holding]}
  a: {region: [armory]}
  A: {region: [armory], cell: [stash]}
  k: {region: [locker-room]}
  K: {region: [locker-room], cell: [stash]}
  l: {region: [lab]}
  L: {region: [lab], cell: [start]}
  s: {region: [security]}
  S: {region: [security], cell: [start]}
  i: {region: [infirmary]}
  I: {region: [infirmary], cell: [start]}
  w: {region: [workshop]}
  W: {region: [workshop], cell: [start]}
  m: {region: [canteen]}
  M: {region: [canteen], cell: [start]}
  f: {region: [lift]}
  F: {region: [lift], cell: [holding]}

tiles:
  light-containment:
    name: Light Containment
    grid: |
      +-+-+-+-+-+-+-+
      |       |c c c|
      +       +     +
      |       |c C c|
      +-+-+-+ +     +
      |c c c| |c c c|
      +     +-+-+#+-+
      |c C c#. . . .:
      +     + +-+-+-+
      |c c c|.|k k k|
      +-+-+-+ +     +
      |     |./k K k|
      +     + +     +
      |     |.|k k k|
      +-+-+-+:+-+-+-+
  security-wing:
    name: Security Wing
    grid: |
      +-+-+-+-+-+-+-+
      |s s s s|a a a|
      +       +     +
      |s S S s2a A a|
      +       +     +
      |s s s s|a a a|
      +-+/+-+-+-+-+-+
      :. . . . . . .:
      +-+-+-+ +-+1+-+
      |o o o|.|o o o|
      +     + +     +
      |o o o/.|o o o|
      +     + +     +
      |o o o|.|o o o|
      +-+-+-+:+-+-+-+
  heavy-containment:
    name: Heavy Containment
    grid: |
      +-+-+-+-+-+-+-+
      | |a a a|     |
      + +     +     +
      | |a A a|     |
      + +     +-+-+-+
      | |a a a|c c c|
      +-+-+3+-+     +
      :.=. . .#c C c|
      +-+-+#+-+     +
      | |c c c|c c c|
      + +     +-+-+-+
      | |c C c|     |
      + +     +     +
      | |c c c|     |
      +-+-+-+-+-+-+-+
  medical-wing:
    name: Medical Wing
    grid: |
      +-+-+-+:+-+-+-+
      |i i i|.|o o o|
      +     + +     +
      |i i i/.|o o o|
      +     + +     +
      |i i i|.|o o o|
      +     + +-+/+-+
      |i I i|. . . .:
      +     +-+-+/+-+
      |i i i i i i i|
      +             +
      |i I i i i i i|
      +             +
      |i i i i i i i|
      +-+-+-+-+-+-+-+
  central-hub:
    name: Central Hub
    grid: |
      +-+-+-+:+-+-+-+
      |m m m|.|f f f|
      +     +=+     +
      |m M m/.|f F f|
      +     + +     +
      |m m m|.|f f f|
      +-+/+-+ +-+/+-+
      :.=. . . . .=.:
      +-+-+-+ +-+-+-+
      |k k k|.|o o o|
      +     + +     +
      |k K k/.3o o o|
      +     +=+     +
      |k k k|.|o o o|
      +-+-+-+:+-+-+-+
  engineering-wing:
    name: Engineering Wing
    grid: |
      +-+-+-+-+-+-+-+
      |w w w w w w w|
      +             +
      |w w w W w W w|
      +             +
      |w w w w w w w|
      +-+/+-+-+     +
      :. . . .|w w w|
      +-+/+-+ +     +
      |k k k|.|w w w|
      +     + +     +
      |k K k|./w w w|
      +     + +     +
      |k k k|.|w w w|
      +-+-+-+:+-+-+-+
  isolation-ward:
    name: Isolation Ward
    grid: |
      +-+-+-+-+-+-+-+
      |     |c c c| |
      +     +     + +
      |     |c C c| |
      +     +     + +
      |     |c c c| |
      +     +-+#+-+-+
      |     |. . .=.:
      +-+-+-+ +2+-+-+
      |c c c|.|a a a|
      +     + +     +
      |c C c#.|a A a|
      +     +-+     +
      |c c c| |a a a|
      +-+-+-+-+-+-+-+
  research-wing:
    name: Research Wing
    grid: |
      +-+-+-+:+-+-+-+
      |o o o|.|o o o|
      +     + +     +
      |o o o/.2o o o|
      +     + +     +
      |o o o|.|o o o|
      +-+-+-+ +-+-+-+
      :. . . . . . .:
      +-+/+-+-+-+/+-+
      |l l l l l l l|
      +             +
      |l l L l L l l|
      +             +
      |l l l l l l l|
      +-+-+-+-+-+-+-+
  test-wing:
    name: Test Wing
    grid: |
      +-+-+-+:+-+-+-+
      |c c c|.|c c c|
      +     + +     +
      |c C c#.#c C c|
      +     + +     +
      |c c c|.|c c c|
      +-+-+-+ +-+-+-+
      :. . . .|     |
      +-+-+/+-+-+   +
      |o o o o o|   |
      +         +   +
      |o o o o o|   |
      +         +   +
      |o o o o o|   |
      +-+-+-+-+-+-+-+

layouts:
  standard:
    name: Standard plan
    tiles:
      - {tile: light-containment, x: 0, y: 0}
      - {tile: security-wing, x: 7, y: 0}
      - {tile: heavy-containment, x: 14, y: 0}
      - {tile: medical-wing, x: 0, y: 7}
      - {tile: central-hub, x: 7, y: 7}
      - {tile: engineering-wing, x: 14, y: 7}
      - {tile: isolation-ward, x: 0, y: 14}
      - {tile: research-wing, x: 7, y: 14}
      - {tile: test-wing, x: 14, y: 14}
  shuffled:
    name: Shuffled plan
    seed: 19
