markers:
  creature: {frame: marker.svg, back: marker-back.svg, facing: true}
tiles:
  frame: tile.svg
dice:
  fate:
    frame: die.svg
    faces: [Miss, {name: Rout, description: The foe flees.}]
