// The controls that hold others.
(() => {
  "use strict";
  const { form, element } = window.cardwright;
  const { Field, alternatives, isGroup, own, titleOf, changed } = form;
  const LONGEST_NAME = 100;

  /** Named fields, such as an ability's trigger and text. */
  class Group extends Field {
    constructor(schema, typed, place) {
      super(schema, place, true);
      this.members = new Map();
      for (const [name, member] of Object.entries(schema.properties).filter(([, each]) => each !== false)) {
        const inner = {
          name,
          title: titleOf(name, member),
          isRequired: schema.required?.includes(name),
          type: place.type,
        };
        this.members.set(name, form.controlFor(member, own(typed, name), { ...inner, ...place.placeOf?.(name) }));
      }
      this.body.className = "cw-fields";
      this.body.append(...[...this.members.values()].map(({ root }) => root));
      this.root.classList.add("cw-group");
    }

    collect(part) {
      const entries = [...this.members].map(([name, member]) => [name, member[part]]);
      return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
    }

    get isBlank() {
      return [...this.members.values()].every(({ isBlank }) => isBlank);
    }

    get typed() {
      return this.collect("typed");
    }

    get value() {
      return this.isBlank && !this.place.isRequired ? undefined : this.collect("value");
    }

    find([step, ...rest]) {
      return this.members.get(step)?.find(rest) ?? this;
    }
  }

  /** Entries that can be added, moved and removed. Empty ones are not written. */
  class List extends Field {
    constructor(schema, typed, place) {
      super(schema, place, true);
      this.entries = [];
      this.noun = place.title.replace(/ies$/, "y").replace(/(?<=[^siu])s$/, "");
      this.adder = form.chip(() => this.redo((all) => all.push(undefined) - 1), `Add ${this.noun.toLowerCase()}`);
      this.body.className = "cw-list";
      this.body.after(Object.assign(this.adder, { className: "md-button" }));
      const least = Array.isArray(schema.items) ? schema.items.length : Math.max(1, Math.min(schema.minItems ?? 1, 20));
      this.fill(Array.isArray(typed) ? typed : Array(least).fill());
    }

    fill(typed) {
      const { items = {}, additionalItems = {}, maxItems } = this.schema;
      this.entries = typed.map((each, at) => {
        const title = `${this.noun} ${at + 1}`;
        const entry = form.controlFor(Array.isArray(items) ? (items[at] ?? additionalItems) : items, each, {
          title,
          type: this.place.type,
        });
        const button = (label, change) =>
          Object.assign(
            form.chip(() => this.redo(change), label),
            { ariaLabel: `${label}: ${title}` },
          );
        const raise = button("Move up", (all) => all.splice(at - 1, 0, ...all.splice(at, 1)) && at - 1);
        const remove = button("Remove", (all) => all.splice(at, 1) && -1);
        entry.root.classList.add("cw-entry");
        entry.root.append(element("div", { className: "cw-moves" }, ...(at ? [raise] : []), remove));
        return entry;
      });
      this.body.replaceChildren(...this.entries.map(({ root }) => root));
      this.adder.hidden = typed.length >= (additionalItems === false ? items.length : maxItems);
    }

    /** `change` edits what is typed, and returns the entry to go to. */
    redo(change) {
      const { typed } = this;
      const at = change(typed);
      this.fill(typed);
      (this.entries[at] ?? this.adder).focus();
      changed(this.root);
    }

    get filled() {
      return this.entries.filter(({ value }) => value !== undefined);
    }

    get typed() {
      return this.entries.map(({ typed }) => typed);
    }

    get value() {
      return this.filled.length ? this.filled.map(({ value }) => value) : undefined;
    }

    find([step, ...rest]) {
      return this.filled[step]?.find(rest) ?? this;
    }
  }

  /** A group whose writer names its fields, such as a cost in several resources. */
  class Pairs extends List {
    constructor(schema, typed, place) {
      const [name] = alternatives(schema.propertyNames);
      const [value] = [schema.additionalProperties, ...Object.values(schema.patternProperties ?? {}), {}].filter(
        isGroup,
      );
      const properties = { name: { type: "string", maxLength: LONGEST_NAME, ...name }, value };
      const items = { type: "object", required: ["name", "value"], properties };
      super({ description: schema.description, items, maxItems: schema.maxProperties }, typed, place);
    }

    /** What the schema cannot see, since neither half a pair nor a second of one name is written. */
    *ownProblems() {
      const names = this.filled.map(({ value }) => value.name);
      for (const [at, entry] of this.filled.entries()) {
        if (Object.keys(entry.value).length < 2) yield { field: entry, message: "Give both a name and a value." };
        else if (String(names[at]).length > LONGEST_NAME) yield { field: entry, message: "This name is too long." };
        else if (names.indexOf(names[at]) < at) yield { field: entry, message: "This name is in the list twice." };
      }
    }

    get value() {
      const pairs = this.filled
        .map(({ value }) => [value.name, value.value])
        .filter((pair) => !pair.includes(undefined));
      return pairs.length ? Object.fromEntries(pairs) : undefined;
    }

    find([step, ...rest]) {
      return this.filled.findLast(({ value }) => value.name === step)?.find(["value", ...rest]) ?? this;
    }
  }

  /** A field that can be written in ways too different for one control, such as a number or a list. */
  class Either extends Field {
    constructor(schema, typed, place, ways) {
      super(schema, place, true);
      const names = ways.map(
        (way) => way.title ?? (way.properties ? Object.keys(way.properties).join(", ") : form.describe(way)),
      );
      this.menu = element(
        "select",
        { ariaLabel: `${place.title} is written as` },
        ...names.map((name) => new Option(name)),
      );
      this.menu.selectedIndex = own(typed, "way") < ways.length ? typed.way : 0;
      this.ways = ways.map((way, at) =>
        form.controlFor(way, own(typed, "ways")?.[at], { ...place, isRequired: false }),
      );
      const turn = () => this.ways.forEach((way) => (way.root.hidden = way !== this.chosen));
      this.menu.addEventListener("input", turn);
      turn();
      this.body.className = "cw-list";
      this.body.append(this.menu, ...this.ways.map(({ root }) => root));
    }

    get chosen() {
      return this.ways[this.menu.selectedIndex];
    }

    get typed() {
      return { way: this.menu.selectedIndex, ways: this.ways.map(({ typed }) => typed) };
    }

    get value() {
      return this.chosen.value;
    }

    find(path) {
      return this.chosen.find(path);
    }
  }

  Object.assign(form, { Group, List, Pairs, Either });
})();
