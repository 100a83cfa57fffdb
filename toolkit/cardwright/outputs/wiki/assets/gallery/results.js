// Shows the cards that were found, as a grid or a table. Only those near the screen are made, a batch at a time.
(() => {
  "use strict";
  const { translated, element } = window.cardwright;

  const BATCH = 48;
  /** The deck builder's buttons, in a game that has decks. */
  const controlsFor = (card) => window.cardwright.builder?.controlsFor(card) ?? "";

  class Results {
    #cards = [];
    #tiles = new Map();
    #list;
    #make;
    shown = 0;

    /** `folder` is the address of the game's folder, and `sortBy` is told of a click on a column's heading. */
    constructor(parent, more, catalogue, folder, sortBy) {
      Object.assign(this, { parent, more, catalogue, folder, sortBy, name: catalogue.field("name") });
      this.nearEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.#extend(BATCH), {
        rootMargin: "600px",
      });
      more.onclick = () => this.#extend(BATCH)[0]?.querySelector("a").focus();
    }

    show(cards, state, least = 0) {
      // Tiles that stay are kept, so that their pictures do not blink at each key.
      const earlier = this.#tiles;
      [this.#cards, this.#tiles, this.shown] = [cards, new Map(), 0];
      if (!cards.length) {
        this.parent.replaceChildren(element("p", {}, translated("No card matches. Try fewer words or filters.")));
      } else if (state.view === "table") {
        this.parent.replaceChildren(this.#table(state));
      } else {
        this.#list = element("div", { className: "cw-grid" });
        this.#make = (card) => this.#tiles.set(card, earlier.get(card) ?? this.#tile(card)).get(card);
        this.parent.replaceChildren(this.#list);
      }
      this.#extend(Math.max(BATCH, least));
    }

    #extend(number) {
      const made = this.#cards.slice(this.shown, this.shown + number).map((card) => this.#make(card));
      if (made.length) this.#list.append(...made);
      this.shown += made.length;
      this.more.hidden = this.shown >= this.#cards.length;
      // Watching afresh reports the button again if it is still in sight, as on a tall screen.
      this.nearEnd.disconnect();
      this.nearEnd.observe(this.more);
      return made;
    }

    #tile(card) {
      const { faces, pages, width, heights } = this.catalogue;
      const src = new URL(`thumbnails/${encodeURIComponent(faces[card])}.webp`, this.folder);
      const alt = this.name.shown(card);
      const image = element("img", { loading: "lazy", decoding: "async", width, height: heights[card], alt, src });
      const caption = element("span", { ariaHidden: "true" }, alt);
      return element("div", {}, element("a", { href: pages[card] }, image, caption), controlsFor(card));
    }

    #table({ sort, isReversed }) {
      const isHeld = (field) => this.#cards.some((card) => field.values[card].length);
      const fields = this.catalogue.fields.filter((field) => field.isInTable && isHeld(field));
      const heading = (field) => {
        const button = element("button", { type: "button", id: `cw-by-${field.id}` }, field.title);
        button.onclick = () => this.sortBy(field);
        const ariaSort = field.id === (sort || "name") ? (isReversed ? "descending" : "ascending") : null;
        return element("th", { scope: "col", className: `cw-${field.kind}`, ariaSort }, button);
      };
      const cell = (field, card) => {
        const text = field.shown(card);
        const content = field === this.name ? element("a", { href: this.catalogue.pages[card] }, text) : text;
        return element("td", { className: `cw-${field.kind}` }, field === this.name ? controlsFor(card) : "", content);
      };
      this.#list = element("tbody");
      this.#make = (card) => element("tr", {}, ...fields.map((field) => cell(field, card)));
      const head = element("thead", {}, element("tr", {}, ...fields.map(heading)));
      return element("div", { className: "cw-rows" }, element("table", { className: "cw-table" }, head, this.#list));
    }
  }

  Object.assign(window.cardwright, { Results });
})();
