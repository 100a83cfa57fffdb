// A game's cards as columns. A card is its index in them, and the cards come in order of name.
(() => {
  "use strict";
  const { fold } = window.cardwright;

  const SHORT = { t: "type", o: "text", n: "name", k: "keyword", kw: "keyword", s: "set", a: "artist", ft: "flavor" };
  const NONE = [];
  const inWords = new Intl.Collator(globalThis.document?.documentElement.lang || undefined, { numeric: true, sensitivity: "base" });

  class Field {
    #folded;

    constructor({ values, choices, ...about }) {
      Object.assign(this, about);
      this.choices = new Map(choices);
      this.ranks = new Map(choices.map(([id], index) => [id, index]));
      const typed = this.kind === "number" ? (value) => value : String;
      /** Each card's values, as a list. */
      this.values = values.map((cell) => (cell === null ? NONE : Array.isArray(cell) ? cell.map(typed) : [typed(cell)]));
    }

    get folded() {
      return (this.#folded ??= this.values.map((values) => values.map(fold)));
    }

    nameOf(value) {
      return this.choices.get(value) ?? String(value);
    }

    shown(card) {
      return this.values[card].map((value) => this.nameOf(value)).join(", ");
    }

    /** Numbers come before words, and choices are in the game's own order. */
    compare(a, b) {
      if (this.kind === "choice") return this.ranks.get(a) - this.ranks.get(b);
      if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
      return typeof a === "number" ? a - b : inWords.compare(a, b);
    }
  }

  class Catalogue {
    #orders = new Map();
    #printed;

    constructor({ fields, ...pictures }) {
      Object.assign(this, pictures);
      this.fields = fields.map((field) => new Field(field));
      this.cards = this.pages.map((_, index) => index);
    }

    /** Each card's words, folded, with a line for each value. A field that is only yes or no stands for its title. */
    get printed() {
      const fields = this.fields.filter(({ isPrinted }) => isPrinted);
      const isFlag = ({ choices }) => choices.size === 2 && choices.has("yes") && choices.has("no");
      const words = (field, value) => (isFlag(field) ? (value === "yes" ? field.title : "") : field.nameOf(value));
      const lines = (card) => fields.flatMap((field) => field.values[card].map((value) => words(field, value).replaceAll("\n", " ")));
      return (this.#printed ??= this.cards.map((card) => fold(lines(card).join("\n"))));
    }

    field(name) {
      const named = (wanted) => this.fields.find((field) => fold(field.id).replaceAll("-", "_") === wanted);
      const typed = fold(name).replaceAll("-", "_");
      return named(typed) ?? this.fields.find((field) => fold(field.title) === typed) ?? named(SHORT[typed]);
    }

    /** Every card, by a field. Those without it come last either way. */
    ordered(field, isReversed) {
      const key = `${field.id} ${isReversed}`;
      if (!this.#orders.has(key)) {
        const order = (a, b) => {
          const [first, second] = [field.values[a][0], field.values[b][0]];
          if (first === undefined || second === undefined) return (first === undefined) - (second === undefined);
          return field.compare(first, second) * (isReversed ? -1 : 1);
        };
        this.#orders.set(key, [...this.cards].sort(order));
      }
      return this.#orders.get(key);
    }
  }

  Object.assign(window.cardwright, { Catalogue });
})();
