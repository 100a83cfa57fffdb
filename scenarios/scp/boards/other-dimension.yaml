# yaml-language-server: $schema=../../../schema/board.schema.json
name: Other Dimension
description: >-
  Six tiles of 7 by 7 squares. Causeways one square wide wind over the void, from the landing to four shrines and the rift.
  The straight way is always over the edge.

legend:
  "-": {edge: [wall]}
  "|": {edge: [wall]}
  ":": {exit: optional}
  "*": {exit: required}
  "/": {edge: [door]}
  "~": {region: [void]}
  ".": {region: [causeway]}
  # A capital marks the square of its area where markers are put.
  L: {region: [causeway], cell: [start]}
  r: {region: [rift]}
  R: {region: [rift], cell: [holding]}
  s: {region: [shrine]}
  S: {region: [shrine], cell: [stash]}

tiles:
  sealed-shrine:
    name: Sealed Shrine
    grid: |
      +-+-+-+:+:+:+:+
      |s s s|~ ~ ~ ~:
      +     +       +
      |s S s/. . . ~:
      +     +       +
      |s s s|~ ~ . ~:
      +-+-+-+       +
      :~ ~ ~ ~ ~ . .*
      +             +
      :~ ~ ~ ~ ~ . ~:
      +             +
      :~ ~ ~ . . . ~:
      +             +
      :~ ~ ~ . ~ ~ ~:
      +:+:+:+*+:+:+:+
  the-rift:
    name: The Rift
    grid: |
      +:+:+:+:+:+:+:+
      :~ ~ r r r ~ ~:
      +             +
      :~ r r R r r ~:
      +             +
      :~ ~ r r r ~ ~:
      +             +
      *. . ~ . ~ . .*
      +             +
      :~ . ~ . ~ . ~:
      +             +
      :~ . . . . . ~:
      +             +
      :~ ~ ~ . ~ ~ ~:
      +:+:+:+*+:+:+:+
  spiral-shrine:
    name: Spiral Shrine
    grid: |
      +:+:+:+:+:+:+:+
      :~ . . . . . ~:
      +             +
      :~ . ~ ~ ~ . ~:
      +             +
      :~ . ~ s s s ~:
      +             +
      *. . ~ s S s ~:
      +             +
      :~ . ~ s s s ~:
      +             +
      :~ . . . ~ ~ ~:
      +             +
      :~ ~ ~ . ~ ~ ~:
      +:+:+:+*+:+:+:+
  broken-shrine:
    name: Broken Shrine
    grid: |
      +:+:+:+*+:+:+:+
      :~ ~ ~ . ~ ~ ~:
      +             +
      :~ . . . ~ ~ ~:
      +             +
      :~ . ~ . . . ~:
      +             +
      :~ . ~ ~ ~ . .*
      +-+   +       +
      :s s s|~ ~ ~ ~:
      +     +       +
      :s S s|~ ~ ~ ~:
      +     +       +
      :s s s ~ ~ ~ ~:
      +:+:+:+:+:+:+:+
  the-landing:
    name: The Landing
    grid: |
      +:+:+:+*+:+:+:+
      :~ ~ ~ . ~ ~ ~:
      +             +
      :~ ~ ~ . ~ ~ ~:
      +             +
      :~ ~ ~ . ~ ~ ~:
      +             +
      *. . ~ . ~ . .*
      +             +
      :~ . L L L . ~:
      +             +
      :~ ~ L L L ~ ~:
      +             +
      :~ ~ ~ ~ ~ ~ ~:
      +:+:+:+:+:+:+:+
  hanging-shrine:
    name: Hanging Shrine
    grid: |
      +:+:+:+*+:+:+:+
      :~ ~ ~ . ~ ~ ~:
      +             +
      :~ . . . . . ~:
      +             +
      :~ . ~ ~ ~ . ~:
      +             +
      *. . ~ ~ ~ . ~:
      +       +-+/+-+
      :~ ~ ~ ~|s s s|
      +       +     +
      :~ ~ ~ ~|s S s|
      +       +     +
      :~ ~ ~ ~|s s s|
      +:+:+:+:+-+-+-+

layouts:
  standard:
    name: Standard plan
    tiles:
      - {tile: sealed-shrine, x: 0, y: 0}
      - {tile: the-rift, x: 7, y: 0}
      - {tile: spiral-shrine, x: 14, y: 0}
      - {tile: broken-shrine, x: 0, y: 7}
      - {tile: the-landing, x: 7, y: 7}
      - {tile: hanging-shrine, x: 14, y: 7}
  shuffled:
    name: Shuffled plan
    seed: 1
