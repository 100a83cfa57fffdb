// A deck that is being built: its cards, what its game's rules say against it, and its link, list and file.
(() => {
  "use strict";
  const { say, fold, deckRules: rules, gallery } = window.cardwright;
  const ABOUT = ["name", "author", "description"];
  const MOST_COPIES = 999;
  const places = new Map(rules.ids.map((id, place) => [id, place]));
  const [formerIds, banned] = [new Map(rules.formerIds), new Set(rules.banned)];
  const names = gallery.fields.find(({ id }) => id === "name").values;
  const nameOf = (id) => String(names[places.get(id)] ?? id);
  const total = (entries) => [...entries].reduce((sum, [, copies]) => sum + copies, 0);
  const slotsFor = (id) => rules.slots.filter(({ types }) => types.includes(rules.types[places.get(id)]));

  function mostCopies(slot, id) {
    const own = slot.exceptions.find(([each]) => each === id);
    return (own ? own[1] : slot.copies) ?? Infinity;
  }

  class Deck {
    /** `text` is what `link` gave. It may be from a stranger, or from an older version of the game. */
    constructor(text = "") {
      const given = new URLSearchParams(text);
      this.about = Object.fromEntries(ABOUT.map((name) => [name, given.get(name) ?? ""]));
      /** For each slot, the copies of each card. */
      this.held = new Map(rules.slots.map((slot) => [slot, new Map()]));
      for (const slot of rules.slots) {
        for (const entry of (given.get(`in.${slot.id}`) ?? "").split(",").filter(Boolean)) {
          const [id, copies] = entry.split(":");
          this.change(slot, places.has(id) ? id : (formerIds.get(id) ?? id), Math.max(1, parseInt(copies) || 1));
        }
      }
    }

    change(slot, id, by) {
      const cards = this.held.get(slot);
      const copies = Math.min(MOST_COPIES, (cards.get(id) ?? 0) + by);
      if (copies > 0) cards.set(id, copies);
      else cards.delete(id);
    }

    /** To the `preferred` slot if that takes it, and otherwise to the first with room. A slot for one card swaps it. */
    add(id, preferred) {
      const slots = slotsFor(id);
      const hasRoom = (each) => this.size(each) < (each.most ?? Infinity);
      const slot = slots.find((each) => each.id === preferred) ?? slots.find(hasRoom) ?? slots.at(-1);
      if (slot.most === 1) this.held.get(slot).clear();
      this.change(slot, id, 1);
    }

    remove(id, preferred) {
      const slots = rules.slots.filter((slot) => this.held.get(slot).has(id));
      if (slots.length) this.change(slots.find((each) => each.id === preferred) ?? slots.at(-1), id, -1);
    }

    size = (slot) => total(this.held.get(slot));
    copiesOf = (id) => rules.slots.reduce((sum, slot) => sum + (this.held.get(slot).get(id) ?? 0), 0);

    get isEmpty() {
      return !rules.slots.some(this.size);
    }

    /** The ids that a limit counts. Undefined while that depends on a slot that is empty, or cannot be known here. */
    #counted({ slots, ids }) {
      const chosen = slots.map((name) => [...this.held.get(rules.slots.find(({ id }) => id === name))?.keys() ?? []][0] ?? "");
      return ids && Object.hasOwn(ids, chosen.join(" ")) ? new Set(ids[chosen.join(" ")]) : undefined;
    }

    /** Gives a test of whether a deck like this one may hold a card at all. */
    get admits() {
      const barred = rules.limits.filter(({ most }) => !most).map((limit) => this.#counted(limit));
      return (id) => slotsFor(id).some((slot) => mostCopies(slot, id)) && !banned.has(id) && !barred.some((ids) => ids?.has(id));
    }

    /** Each has its `message`, and the name of the `rule` by which `cardwright check` would report it. */
    *problems() {
      const placed = [];
      for (const [slot, cards] of this.held) {
        const [size, { title, least, most }] = [this.size(slot), slot];
        if (size < least) yield { rule: "deck-size", message: say("too-few", { title, number: least - size }) };
        if (size > (most ?? size)) yield { rule: "deck-size", message: say("too-many", { title, number: size - most }) };
        for (const [id, copies] of cards) {
          const values = { name: nameOf(id), title, most: mostCopies(slot, id) };
          if (banned.has(id)) yield { rule: "banned-card", message: say("banned", values) };
          if (!places.has(id)) yield { rule: "bad-reference", message: say("unknown", values) };
          else if (!slotsFor(id).includes(slot)) yield { rule: "wrong-deck-slot", message: say("wrong-slot", values) };
          else if (placed.push([id, copies]) && copies > values.most) yield { rule: "too-many-copies", message: say("copies", values) };
        }
      }
      for (const limit of rules.limits) {
        const counted = this.#counted(limit);
        const members = placed.filter(([id]) => counted?.has(id));
        const values = { ...limit, number: total(members), names: members.map(([id]) => nameOf(id)).join(", ") };
        if (values.number > limit.most) yield { rule: "deck-limit", message: say(limit.most ? "limit" : "barred", values) };
      }
    }

    /** What follows the # of the gallery's address. */
    get link() {
      const slots = [...this.held].map(([{ id }, cards]) => [`in.${id}`, [...cards].map((pair) => pair.join(":")).join(",")]);
      const query = new URLSearchParams([...Object.entries(this.about), ...slots].filter(([, value]) => value));
      return ["deck", String(query).replaceAll("%3A", ":").replaceAll("%2C", ",")].filter(Boolean).join("&");
    }

    get list() {
      const lines = (slot) => [...this.held.get(slot)].map(([id, copies]) => `${copies} ${nameOf(id)}\n`).join("");
      const parts = rules.slots.filter(this.size).map((slot) => `\n${slot.title} (${this.size(slot)})\n${lines(slot)}`);
      return `${this.about.name}\n${parts.join("")}`.trimStart();
    }

    /** Its `path` and `text`. Values are written as JSON, which YAML reads as it is. */
    get file() {
      const stem = fold(this.about.name).replace(/['’]/g, "").replace(/[^\p{L}\p{Nd}]+/gu, "-").slice(0, 48).replace(/^-|-$/g, "");
      let id = /^(|con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem || "new"}-deck` : stem;
      const [first, taken] = [id, rules.deckIds.map(fold)];
      for (let number = 2; taken.includes(id); number++) id = `${first}-${number}`;
      const word = (each) => (/^[a-z][a-z\d-]*$/.test(each) && !/^(y|n|yes|no|on|off|true|false|null)$/.test(each) ? each : JSON.stringify(each));
      const lines = Object.entries(this.about).filter(([, value]) => value.trim()).map(([name, value]) => `${name}: ${JSON.stringify(value.trim())}`);
      for (const [slot, cards] of this.held) {
        const ids = [...cards].flatMap(([each, copies]) => Array(copies).fill(word(each)));
        if (!ids.length) lines.push(...(slot.least ? [`${word(slot.id)}: []`] : []));
        else if (slot.shape === "counts") lines.push(`${word(slot.id)}:`, ...[...cards].map(([each, copies]) => `  ${word(each)}: ${copies}`));
        else lines.push(`${word(slot.id)}: ${slot.shape === "one" && ids.length === 1 ? ids[0] : `[${ids.join(", ")}]`}`);
      }
      const schema = `# yaml-language-server: $schema=../../../schema/${rules.game}.deck.schema.json`;
      return { path: `scenarios/${rules.game}/decks/${id}.yaml`, text: `${[schema, ...lines].join("\n")}\n` };
    }
  }

  Object.assign(window.cardwright, { Deck, decks: { places, nameOf, slotsFor } });
})();
