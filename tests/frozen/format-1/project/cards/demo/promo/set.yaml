name: Promo
code: PR
reprints:
  - {id: hex, number: 1, rarity: rare}
