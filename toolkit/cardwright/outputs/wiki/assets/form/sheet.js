// The whole form for one type of card: its controls in, and the card's file and problems out.
(() => {
  "use strict";
  const { form, write } = window.cardwright;
  const { own, controlFor } = form;
  const CREDITS = ["artist", "author"];
  const NEW_SET = " new";
  const NOTES = { name: "The card’s title.", artist: "Who made the picture.", author: "The name to credit you by." };

  class Sheet {
    /** `draft` has what was typed into the `fields`, `set`, `newSet` and `id`. */
    constructor(type, draft, picture) {
      Object.assign(this, { type, picture, earlier: draft.fields });
      const { type: _, art, ...properties } = type.schema.properties;
      for (const [name, description] of Object.entries(NOTES)) properties[name] = { ...properties[name], description };
      const placeOf = (name) => {
        const [, least, most] = type.ranges.find(([field]) => field === name) ?? [];
        return least === undefined ? {} : { note: `Others have ${least} to ${most}.` };
      };
      this.fields = new form.Group({ ...type.schema, properties }, draft.fields, {
        title: "The card",
        type: type.id,
        placeOf,
      });

      const sets = write.sets.length ? write.sets : [{ id: "core", name: "Core" }];
      const choices = {
        enum: [...sets.map(({ id }) => id), NEW_SET],
        enumNames: [...sets.map(({ name }) => name), "A new set…"],
      };
      const usual = sets.find(({ id }) => id === "core") ?? sets[0];
      const line = (description) => ({ type: "string", maxLength: 100, description });
      this.set = controlFor({ ...choices, default: usual.id, description: "The set that it joins." }, draft.set, {
        name: "set",
        title: "Set",
      });
      this.newSet = controlFor(line("Its folder is named after it."), draft.newSet, {
        name: "new-set",
        title: "The new set’s name",
      });
      this.id = controlFor(line("Made from the card’s name unless given."), draft.id, {
        name: "id",
        title: "File name",
      });
    }

    /** The controls of each of the page's three parts. */
    get parts() {
      const parts = { own: [], credit: [], rest: [this.set, this.newSet, this.id] };
      const first = [...this.type.schema.required, ...this.type.own, "flavor"];
      for (const [name, field] of this.fields.members) {
        parts[CREDITS.includes(name) ? "credit" : first.includes(name) ? "own" : "rest"].push(field);
      }
      return parts;
    }

    get everyField() {
      return [...form.everyField(this.fields), this.set, this.newSet, this.id, this.picture, this.picture.consent];
    }

    /** What another type's fields held is kept, in case its writer goes back to that type. */
    get draft() {
      const others = Object.entries(this.earlier ?? {}).filter(([name]) => !this.fields.members.has(name));
      const fields = { ...Object.fromEntries(others), ...this.fields.typed };
      return {
        type: this.type.id,
        fields,
        set: this.set.typed,
        newSet: this.newSet.typed,
        id: this.id.typed,
        picture: this.picture.typed,
      };
    }

    find(path) {
      return path[0] === "art" ? this.picture : this.fields.find(path);
    }

    /** The card as it stands, whatever is wrong with it. */
    read() {
      const typed = this.fields.collect("value");
      const id = form.unusedId(this.id.value?.replace(/\.ya?ml$/i, "") ?? typed.name ?? "");
      const isNew = this.set.value === NEW_SET;
      const wanted = isNew ? form.slug(this.newSet.value ?? "", "set") : this.set.value;
      const set = (isNew && write.sets.find((each) => each.id.toLowerCase() === wanted)?.id) || wanted;
      const given = { ...typed, type: this.type.id, art: this.picture.valueFor(id) };
      const entries = Object.keys(this.type.schema.properties).map((name) => [name, own(given, name)]);
      const fields = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      this.newSet.root.hidden = !isNew;
      this.id.input.placeholder = id;
      const { file } = this.picture;
      const picture = file && { ...file, name: `${id}.${file.suffix}`, side: this.picture.side.value };
      const folder = `cards/${write.game}/${set}`;
      const card = {
        id,
        set,
        name: typed.name ?? "",
        type: this.type.id,
        fields,
        picture,
        folder,
        path: `${folder}/${id}.yaml`,
      };
      const comments = [
        `yaml-language-server: $schema=../../../schema/${write.game}.card.schema.json`,
        ...this.picture.comments,
      ];
      return { ...card, yaml: form.toYaml(fields, comments), problems: [...this.problems(card)] };
    }

    /** Each has its `field` and `message`. One that `isBinding` cannot be waived. */
    *problems(card) {
      for (const { path, ...problem } of form.problemsIn(card.fields, this.type.schema, card))
        yield { ...problem, field: this.find(path) };
      for (const field of this.everyField) yield* field.ownProblems?.() ?? [];
      const at = (name, message, more) => ({ field: this.find([name]), message, ...more });
      if (card.picture && !card.fields.artist)
        yield at("artist", "Say who made the picture.", { isMissing: true, isBinding: true });
      if (this.set.value === NEW_SET && !this.newSet.value)
        yield { field: this.newSet, message: "Fill this in.", isMissing: true };
      const twin = write.areNamesUnique && form.names.get(form.cardId(card.name));
      if (twin && form.nameKey(twin) === form.nameKey(card.name))
        yield at("name", "Another card has this name. Choose a new one.");
      if (this.type.numbers.some(([set, number]) => set === card.set && number === card.fields.number)) {
        yield at("number", "Another card of this type and set has this number.");
      }
      if (this.id.value && this.id.value.replace(/\.ya?ml$/i, "") !== card.id) {
        yield {
          field: this.id,
          message: `That name is taken or cannot be used, so the file is \`${card.id}.yaml\`.`,
          isWarning: true,
        };
      }
    }
  }

  Object.assign(form, { Sheet });
})();
