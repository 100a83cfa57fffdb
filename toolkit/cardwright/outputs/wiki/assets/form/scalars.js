// The controls that are typed into: words, numbers, card text, and a row of numbers.
(() => {
  "use strict";
  const { form, element } = window.cardwright;
  const { Field, alternatives, choicesOf, isNumeric, valueOf } = form;
  const LONGEST_LINE = 1000;

  /** A box for one line, with the keyboard and the list of names that suit its schema. */
  function lineFor(schema, typed, type) {
    const branches = alternatives(schema);
    const has = (format) => branches.some((each) => each.format === format);
    const input = element("input", { type: branches.length === 1 && has("date") ? "date" : "text" });
    input.value = ["string", "boolean"].includes(typeof typed) ? typed : "";
    // A phone's number pad has no minus, and its decimal sign may be a comma.
    const isCount = (each) => each.type === "integer" && (each.minimum ?? each.exclusiveMinimum) >= 0;
    if (branches.some(isCount) && branches.every((each) => isCount(each) || choicesOf(each).length))
      input.inputMode = "numeric";
    if (!has("card-id") && !has("keyword")) return [input];
    const list = element("datalist", { id: `cw-list-${Math.random().toString(36).slice(2)}` });
    input.setAttribute("list", list.id);
    const names = () =>
      has("card-id") ? form.cardsLike(input.value, 30) : form.keywordsFor(type).map(({ name }) => name);
    for (const event of ["focus", "input"]) {
      input.addEventListener(event, () => list.replaceChildren(...names().map((name) => new Option(name))));
    }
    return [input, list];
  }

  /** A button for each word that can stand in place of a number, since a number pad cannot type it. */
  function wordsFor(schema, input) {
    return alternatives(schema)
      .flatMap(choicesOf)
      .map(({ name, about }) => {
        const choose = () => form.changed(Object.assign(input, { value: name }));
        return Object.assign(form.chip(choose, name), { title: about || `Write ${name}` });
      });
  }

  class Typed extends Field {
    constructor(schema, typed, place) {
      super(schema, place);
      const branches = alternatives(schema);
      const prose = branches.find(form.isProse);
      const isLong = (each) =>
        each.type === "string" && !each.format && !each.pattern && !each.enum && !(each.maxLength <= LONGEST_LINE);
      if (prose || branches.every(isLong)) {
        this.hold(element("textarea", { rows: prose ? 2 : 1, value: typeof typed === "string" ? typed : "" }));
        if (prose) this.root.append(form.helpFor(this.input, prose.format === "rules-text"));
      } else {
        const [input, ...list] = lineFor(schema, typed, place.type);
        this.hold(input);
        this.body.append(...list, ...wordsFor(schema, input));
        this.root.classList.toggle("cw-short", branches.some(isNumeric));
      }
      const preset = schema.default ?? (schema.default_from === undefined ? place.placeholder : "Worked out for you");
      if (preset !== undefined) this.input.placeholder = preset;
    }

    get typed() {
      return this.input.value;
    }

    get value() {
      const value = valueOf(this.typed, this.schema);
      const isCard = typeof value === "string" && this.schema.format === "card-id";
      return (isCard && form.cardId(value)) || value;
    }
  }

  class Numbers extends Field {
    constructor(schema, typed, place) {
      super(schema, { ...place, note: "Put commas between the numbers." });
      const placeholder = schema.default?.join(", ") ?? (schema.default_from === undefined ? "" : "Worked out for you");
      this.hold(element("input", { type: "text", value: typeof typed === "string" ? typed : "", placeholder }));
    }

    get typed() {
      return this.input.value;
    }

    get value() {
      const numbers = this.typed.split(/[\s,;]+/).map((each) => valueOf(each, this.schema.items));
      const given = numbers.filter((each) => each !== undefined);
      return given.length ? given : undefined;
    }
  }

  Object.assign(form, { Typed, Numbers, lineFor, wordsFor });
})();
