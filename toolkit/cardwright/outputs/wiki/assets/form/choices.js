// The controls that are picked from: one of a list, yes or no, and any of a list, such as keywords.
(() => {
  "use strict";
  const { form, element } = window.cardwright;
  const { Field, alternatives, choicesOf, own } = form;

  class Choice extends Field {
    constructor(schema, typed, place) {
      super(schema, place);
      this.choices = alternatives(schema).flatMap((each) =>
        choicesOf(each.type === "boolean" ? { enum: [true, false], ...each } : each),
      );
      const none = schema.default_from === undefined ? (place.isRequired ? "Choose…" : "None") : "Worked out for you";
      const options = this.choices.map(({ name, value }) => new Option(name, value));
      this.hold(element("select", {}, ...("default" in schema ? [] : [new Option(none, "")]), ...options));
      this.input.value = options.some(({ value }) => value === String(typed)) ? typed : (schema.default ?? "");
      const meaning = element("em");
      const explain = () =>
        (meaning.textContent = this.chosen?.about ? ` ${this.chosen.name}: ${this.chosen.about}` : "");
      this.about.append(meaning);
      this.input.addEventListener("input", explain);
      explain();
      this.root.classList.add("cw-half");
    }

    get chosen() {
      return this.choices.find(({ value }) => String(value) === this.input.value);
    }

    get typed() {
      return this.isBlank ? undefined : this.input.value;
    }

    get value() {
      return this.chosen?.value;
    }
  }

  class Tick extends Field {
    constructor(schema, typed, place) {
      super(schema, { ...place, isRequired: false });
      this.isAlwaysWritten = place.isRequired;
      this.hold(
        element("input", { type: "checkbox", checked: typeof typed === "boolean" ? typed : schema.default === true }),
      );
      this.label.prepend(this.input);
      this.label.className = "cw-tick";
    }

    get isBlank() {
      return this.input.checked === (this.schema.default === true);
    }

    get typed() {
      return this.isBlank ? undefined : this.input.checked;
    }

    get value() {
      return this.isBlank && !this.isAlwaysWritten ? undefined : this.input.checked;
    }
  }

  /** The option that an entry of the list ticks, and its parameter. */
  function tickOf(entry, schema) {
    const { keyword, rest } = schema?.format === "keyword" ? form.splitKeyword(entry) : {};
    return keyword ? [keyword.name, rest] : [entry, ""];
  }

  /** A list that has each of its `options` once at most. A keyword's box is followed by one for its parameter. */
  class Ticks extends Field {
    constructor(schema, typed, place, options) {
      super(schema, place, true);
      const preset = (schema.default ?? []).map((each) => tickOf(each, schema.items));
      const ticked = form.isGroup(typed) ? typed : Object.fromEntries(preset);
      this.earlier = ticked;
      this.rows = options.map((option) => this.row(option, own(ticked, option.value)));
      this.body.className = "cw-options";
      this.root.hidden = !options.length && !place.isRequired;
    }

    row({ value, name, about, parameter }, typed) {
      const box = element("input", { type: "checkbox", checked: typed !== undefined });
      const label = element(
        "label",
        { className: "cw-tick" },
        box,
        element("span", {}, name, " ", element("small", {}, about)),
      );
      const row = this.body.appendChild(element("div", {}, label));
      if (!parameter) return { value, box };
      const [input, ...list] = form.lineFor(parameter, typed, this.place.type);
      Object.assign(input, { ariaLabel: `Value of ${name}`, placeholder: form.describe(parameter) });
      const more = element(
        "div",
        { className: "cw-control", hidden: !box.checked },
        input,
        ...list,
        ...form.wordsFor(parameter, input),
      );
      box.addEventListener("input", () => (more.hidden = !box.checked));
      row.append(more);
      return { value, box, input };
    }

    get ticked() {
      const ticked = this.rows.filter(({ box }) => box.checked).map(({ value, input }) => [value, input?.value ?? ""]);
      // Those that the card had stay in its own order.
      const place = ([value]) => [...Object.keys(this.earlier), String(value)].indexOf(String(value));
      return ticked.sort((a, b) => place(a) - place(b));
    }

    /** With any that another type of card allows and this one does not, in case its writer goes back to that type. */
    get typed() {
      const others = Object.entries(this.earlier).filter(([name]) => !this.rows.some(({ value }) => String(value) === name));
      return Object.fromEntries([...others, ...this.ticked]);
    }

    get value() {
      const values = this.ticked.map(([value, rest]) => (form.tidy(rest) ? `${value} ${form.tidy(rest)}` : value));
      return values.length || this.schema.default?.length ? values : undefined;
    }
  }

  Object.assign(form, { Choice, Tick, Ticks, tickOf });
})();
