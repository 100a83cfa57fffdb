# Every image has 36 pixels of bleed, which is a little under an eighth of an inch.
name: MakePlayingCards
dpi: 300
products:
  - {id: poker, name: Poker, trim: [2.5, 3.5], pixels: [822, 1122]}
  - {id: euro-poker, name: Euro Poker, trim: [63, 88], unit: mm, pixels: [816, 1110]}
  - {id: bridge, name: Bridge, trim: [2.25, 3.5], pixels: [747, 1122]}
  - {id: tarot, name: Tarot, trim: [2.75, 4.75], pixels: [897, 1497]}
  - {id: mini, name: Mini, trim: [1.75, 2.5], pixels: [597, 822]}
  - {id: large, name: Large, trim: [3.5, 5.75], pixels: [1122, 1797]}
