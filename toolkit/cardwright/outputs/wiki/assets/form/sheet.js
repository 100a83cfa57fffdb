// The whole form for one type of card: its controls in, and the card's file and problems out.
(() => {
  "use strict";
  const { form, write, say } = window.cardwright;
  const { own, controlFor } = form;
  const CREDITS = ["artist", "author"];
  const NEW_SET = " new";
  const NOTES = { name: "The card’s title.", artist: "Who made the picture.", author: "The name to credit you by." };

  class Sheet {
    /** `draft` has what was typed into the `fields`, `set`, `newSet` and `id`; and for a correction, its `card`. */
    constructor(type, draft, picture) {
      Object.assign(this, { type, picture, earlier: draft.fields, card: draft.card, original: form.originalOf(draft.card) });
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
      this.isErratum = new form.Tick({}, draft.isErratum, { name: "erratum", title: say("record-erratum") });
      this.note = controlFor({ type: "string" }, draft.note, { name: "erratum-note", title: say("erratum-note") });
      this.atFirst = this.fields.typed;
    }

    /** The controls of each of the page's three parts. */
    get parts() {
      const parts = { own: [], credit: [], rest: this.original ? [] : [this.set, this.newSet, this.id] };
      parts.erratum = [this.isErratum, this.note];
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
      const [typed, fields] = [this.fields.typed, { ...(form.isGroup(this.earlier) && this.earlier) }];
      for (const name of form.changedNames(this.atFirst, typed)) fields[name] = own(typed, name);
      return {
        card: this.card,
        freeId: this.freeId,
        isErratum: this.isErratum.typed,
        note: this.note.typed,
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

    /** The fields that the controls give, in the order of a card's file. */
    #values(art) {
      const given = { ...this.fields.collect("value"), type: this.type.id, art };
      const entries = Object.keys(this.type.schema.properties).map((name) => [name, own(given, name)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }

    /** The card as it stands, whatever is wrong with it. */
    read() {
      const name = this.find(["name"]).value ?? "";
      const { id, set, path } = this.original ? this.#oldPlace() : this.#newPlace(name);
      const { file, comments } = this.picture;
      const card = { id, set, path, name, comments, original: this.original, folder: path.replace(/\/[^/]*$/, "") };
      card.picture = file && { ...file, name: `${id}.${file.suffix}` };
      card.fields = this.#values(this.picture.valueFor(id));
      if (this.original) Object.assign(card, this.#correction(card.fields));
      return { ...card, problems: [...this.problems(card)] };
    }

    #oldPlace() {
      return { id: this.card, set: this.original.path.split("/")[2], path: this.original.path };
    }

    #newPlace(name) {
      const id = (this.freeId = form.unusedId(this.id.value?.replace(/\.ya?ml$/i, "") ?? name));
      const isNew = this.set.value === NEW_SET;
      const wanted = isNew ? form.slug(this.newSet.value ?? "", "set") : this.set.value;
      const set = (isNew && write.sets.find((each) => each.id.toLowerCase() === wanted)?.id) || wanted;
      this.newSet.root.hidden = !isNew;
      this.id.input.placeholder = id;
      return { id, set, path: `cards/${write.game}/${set}/${id}.yaml` };
    }

    /** The card `before` is read through the same controls, so that a field which nobody touched is never a change. */
    #correction(fields) {
      const { art, errata, type } = this.original.fields;
      const oldType = write.types.find(({ id }) => id === type);
      this.before ??= new Sheet(oldType, form.correctionOf(this.card), this.picture).#values(art);
      const [before, past] = [this.before, errata && { errata }];
      this.note.root.hidden = !this.isErratum.value;
      if (!this.isErratum.value) return { before, fields };
      const erratum = form.erratum(before, fields, oldType.schema.properties, this.note.value);
      return { before: { ...before, ...past }, fields: { ...fields, errata: [...(errata ?? []), erratum] } };
    }

    /** What only the form can know. Each has its `field` and `message`. One that `isBinding` cannot be waived. */
    *problems(card) {
      for (const field of this.everyField) yield* field.ownProblems?.() ?? [];
      const missing = (field, words, more) => ({ field, message: say(words), isMissing: true, ...more });
      for (const name of ["name", ...(this.original ? [] : this.type.private)]) {
        if (own(card.fields, name) === undefined) yield missing(this.find([name]), "fill-in");
      }
      if (card.picture && !card.fields.artist) yield missing(this.find(["artist"]), "say-artist", { isBinding: true });
      if (this.set.value === NEW_SET && !this.newSet.value) yield missing(this.newSet, "fill-in");
      if (this.id.value && this.id.value.replace(/\.ya?ml$/i, "") !== card.id) {
        yield { field: this.id, message: say("other-id", { file: `\`${card.id}.yaml\`` }), isWarning: true };
      }
    }
  }

  Object.assign(form, { Sheet });
})();
