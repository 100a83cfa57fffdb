slots:
  cards: {types: [creature, spell], size: {least: 2, most: 9}, copies: 3}
