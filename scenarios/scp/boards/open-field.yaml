# yaml-language-server: $schema=../../../schema/board.schema.json
name: Open Field
description: >-
  Four tiles of 7 by 7 squares. A farm road runs from a fenced camp with two pens to the place where the truck went over.
  Three woods lie beyond the fences: one near, one at the end of the road, and one across the pasture.

legend:
  "-": {edge: [fence]}
  "|": {edge: [fence]}
  ":": {exit: optional}
  "*": {exit: required}
  "/": {edge: [door]}
  "#": {edge: [cell-door, locked-door], level: 0, state: open}
  ".": {region: [field]}
  # A capital marks the square of its area where markers are put.
  t: {region: [woods]}
  T: {region: [woods], cell: [holding]}
  r: {region: [road]}
  R: {region: [road], cell: [stash]}
  m: {region: [camp]}
  M: {region: [camp], cell: [start]}
  K: {region: [camp], cell: [stash]}
  c: {region: [chamber], name: Pen}

tiles:
  field-camp:
    name: Field Camp
    grid: |
      +-+-+-+-+-+-+:+
      |c c|m m|c c|.:
      +   +   +   + +
      |c c#m m#c c|.:
      +-+-+   +-+-+ +
      |m m m m m m|.:
      +           + +
      |m M M M m m r*
      +           + +
      |m M M M m m|.:
      +           + +
      |K m m m m m|.:
      +-+-+-+/+-+-+ +
      :. . . . . . .:
      +:+:+:+:+:+:+:+
  farm-bend:
    name: Farm Bend
    grid: |
      +:+:+:+:+:+:+:+
      :. . . t t t t:
      +             +
      :. . . . t T t:
      +             +
      :. . . . t t t:
      +-+-+-+       +
      *r r r r . . t:
      +       +     +
      :. . . r|. . .:
      +       +     +
      :. . . r/. . .:
      +       +     +
      :. . . r|. . .:
      +:+:+:+*+:+:+:+
  crash-site:
    name: Crash Site
    grid: |
      +:+:+:+*+:+:+:+
      :. .|. r . . .:
      +   +         +
      :. .|. r . . .:
      +   +     +-+-+
      :. . R r . . .:
      +             +
      :. . r r R . .:
      +             +
      :. . R r . t t:
      +             +
      :. . . . t t t:
      +             +
      :. . . t t T t:
      +:+:+:+:+:+:+:+
  old-pasture:
    name: Old Pasture
    grid: |
      +:+:+:+:+:+:+:+
      :. . . . . . .:
      +             +
      :. . . . . . .:
      +-+-+/+-+-+   +
      :. . . . .|. .:
      +         +   +
      :t t . . .|. .:
      +         +   +
      :t t t . .|. .:
      +         +   +
      :t T t t . . .:
      +             +
      :t t t t . . .:
      +:+:+:+:+:+:+:+

layouts:
  standard:
    name: Standard plan
    tiles:
      - {tile: field-camp, x: 0, y: 0}
      - {tile: farm-bend, x: 7, y: 0}
      - {tile: old-pasture, x: 0, y: 7}
      - {tile: crash-site, x: 7, y: 7}
  shuffled:
    name: Shuffled plan
    seed: 47
