# Every image has an eighth of an inch of bleed, except that a metric card uses the nearest inch canvas.
name: The Game Crafter
dpi: 300
products:
  - {id: poker-deck, name: Poker Deck, trim: [2.5, 3.5], pixels: [825, 1125]}
  - {id: euro-poker-deck, name: Euro Poker Deck, trim: [63, 88], unit: mm, pixels: [825, 1125]}
  - {id: bridge-deck, name: Bridge Deck, trim: [2.25, 3.5], pixels: [750, 1125]}
  - {id: tarot-deck, name: Tarot Deck, trim: [2.75, 4.75], pixels: [900, 1500]}
  - {id: mini-deck, name: Mini Deck, trim: [1.75, 2.5], pixels: [600, 825]}
  - {id: jumbo-deck, name: Jumbo Deck, trim: [3.5, 5.5], pixels: [1125, 1725]}
  - {id: small-square-deck, name: Small Square Deck, trim: [2.5, 2.5], pixels: [825, 825]}
  - {id: square-deck, name: Square Deck, trim: [3.5, 3.5], pixels: [1125, 1125]}
  - {id: small-circle-chit, name: Small Circle Chit, shape: circle, trim: [0.5, 0.5], pixels: [225, 225]}
  - {id: medium-circle-chit, name: Medium Circle Chit, shape: circle, trim: [0.75, 0.75], pixels: [300, 300]}
  - {id: large-circle-chit, name: Large Circle Chit, shape: circle, trim: [1, 1], pixels: [375, 375]}
  - {id: mini-circle-tile, name: Mini Circle Tile, shape: circle, trim: [1.25, 1.25], pixels: [450, 450]}
  - {id: circle-deck, name: Circle Deck, shape: circle, trim: [3.5, 3.5], pixels: [1125, 1125]}
