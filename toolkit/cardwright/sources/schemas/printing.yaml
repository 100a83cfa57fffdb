title: Cardwright printing notes
description: What a printed copy of a game needs besides its faces, kept as games/<game>/printing.yaml.
type: object
additionalProperties: false
properties: {}
