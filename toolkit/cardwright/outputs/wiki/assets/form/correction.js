// Starts a draft from a card that exists, and words the erratum for a change to it.
(() => {
  "use strict";
  const { form, write } = window.cardwright;
  const { own, isGroup, same } = form;
  /** What belongs to one card, and not to another that is made like it. */
  const NOT_COPIED = ["name", "art", "artist", "author", "number", "rulings", "flavor", "source", "license"];

  const originalOf = (id) => own(write.originals, id);
  const changedNames = (a, b) => Object.keys({ ...a, ...b }).filter((name) => !same(own(a, name), own(b, name)));

  function typedFields({ fields }, leftOut = []) {
    const { schema } = write.types.find(({ id }) => id === fields.type);
    const kept = Object.entries(fields).filter(([name]) => !["type", "art", ...leftOut].includes(name));
    return form.typedFrom(Object.fromEntries(kept), schema);
  }

  const correctionOf = (id) => ({ card: id, type: originalOf(id).fields.type, fields: typedFields(originalOf(id)) });
  const draftLike = (id) => ({ type: originalOf(id).fields.type, fields: typedFields(originalOf(id), NOT_COPIED) });

  function words(value) {
    if (Array.isArray(value)) return value.map(words).join(value.some(isGroup) ? " " : ", ");
    return isGroup(value) ? Object.values(value).map(words).join(": ") : String(value);
  }

  /** What the changed fields said before, with entries that stayed as they were left out. */
  function formerText(before, after, properties) {
    const parts = changedNames(before, after).map((name) => {
      const [was, now, schema] = [own(before, name), own(after, name), own(properties, name)];
      const gone = Array.isArray(was) && Array.isArray(now) ? was.filter((a) => !now.some((b) => same(a, b))) : was;
      if (!schema || name === "art" || gone === undefined || gone.length === 0) return "";
      const isText = form.isProse(schema) || (Array.isArray(gone) && gone.some(isGroup));
      return isText ? words(gone) : `${form.titleOf(name, schema)}: ${words(gone)}.`;
    });
    return parts.filter(Boolean).join(" ");
  }

  function erratum(before, after, properties, note) {
    const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const was = formerText(before, after, properties);
    return { date: today, ...(was && { was }), ...(note && { note }) };
  }

  Object.assign(form, { originalOf, correctionOf, draftLike, changedNames, erratum });
})();
