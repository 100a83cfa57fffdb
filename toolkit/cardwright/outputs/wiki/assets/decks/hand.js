// Deals a sample hand.
(() => {
  "use strict";
  const { part } = window.cardwright;

  function shuffled(cards) {
    const left = [...cards];
    return cards.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
  }

  /** `library` gives an entry for each copy, and `tile` makes a new element from one. */
  function dealer(library, tile) {
    let left = [];
    function draw(number) {
      part("hand").append(...left.splice(0, number).map(tile));
      if (!left.length) part("deal").focus();
      part("draw").hidden = !left.length;
    }
    part("deal").onclick = () => {
      left = shuffled(library());
      part("hand").replaceChildren();
      draw(Number(part("deal").dataset.size));
    };
    part("draw").onclick = () => draw(1);
  }

  Object.assign(window.cardwright, { dealer });
})();
