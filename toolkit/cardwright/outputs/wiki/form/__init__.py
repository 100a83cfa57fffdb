"""The page on which a card is written: a pack and what a card's file must hold in; the page and its data out."""
