// The card's words, set out plainly. Only `cardwright serve` can draw its true face.
(() => {
  "use strict";
  const { form, element } = window.cardwright;
  const { alternatives, choicesOf, own, titleOf } = form;

  const branchFor = (value, schema) => {
    const branches = alternatives(schema);
    return branches.find((each) => form.kinds(each).includes(form.kindOf(value))) ?? branches[0] ?? {};
  };
  const joined = (parts, between) => parts.flatMap((part, at) => (at ? [between, ...part] : part));

  /** Whether a value is a paragraph or more, and not a stat. */
  function isLong(value, given) {
    const schema = branchFor(value, given);
    if (Array.isArray(value))
      return value.some((each) => isLong(each, schema.items)) || schema.items?.format === "keyword";
    if (form.isGroup(value))
      return Object.keys(value).some((name) => isLong(value[name], own(schema.properties, name)));
    return form.isProse(schema);
  }

  function shown(value, given, card) {
    const schema = branchFor(value, given);
    if (Array.isArray(value))
      return joined(
        value.map((each) => shown(each, schema.items, card)),
        ", ",
      );
    if (form.isGroup(value)) {
      const isParagraph = isLong(value, schema);
      const members = Object.entries(value).map(([name, each]) => {
        const member = own(schema.properties, name) ?? schema.additionalProperties;
        const content = shown(each, member, card);
        if (isLong(each, member)) return content;
        if (isParagraph && typeof each === "string") return [element("strong", {}, ...content, ":")];
        return [`${titleOf(name, member ?? {})} `, ...content];
      });
      return joined(members, isParagraph ? " " : ", ");
    }
    if (form.isProse(schema)) return form.showMarkup(String(value), card, schema.format === "rules-text");
    if (schema.format === "keyword") return [element("strong", {}, value)];
    if (schema.format === "card-id") return [form.names.get(value) ?? value];
    if (typeof value === "boolean") return [value ? "Yes" : "No"];
    return [choicesOf(schema).find((choice) => choice.value === value)?.name ?? String(value)];
  }

  function wordsOf(card, type) {
    const [stats, paragraphs] = [element("dl"), []];
    const paragraph = (className, ...content) => element("p", { className }, ...content);
    const given = type.own.filter((name) => Object.hasOwn(card.fields, name));
    const isText = (name) => form.isProse(type.schema.properties[name]);
    for (const name of given) {
      const [value, schema] = [card.fields[name], type.schema.properties[name]];
      const { items } = branchFor(value, schema);
      if (!isLong(value, schema)) {
        stats.append(
          element(
            "div",
            {},
            element("dt", {}, titleOf(name, schema)),
            element("dd", {}, ...shown(value, schema, card)),
          ),
        );
      } else if (Array.isArray(value) && items.format !== "keyword") {
        paragraphs.push(...value.map((each) => paragraph("", ...shown(each, items, card))));
      } else {
        const heading = isText(name) && name !== "text" ? [element("strong", {}, `${titleOf(name, schema)}: `)] : [];
        paragraphs.push(paragraph("", ...heading, ...shown(value, schema, card)));
      }
    }
    const { flavor, artist, author } = card.fields;
    const credits = [author && `By ${author}`, artist && `Art: ${artist}`].filter(Boolean).join(" · ");
    return [
      paragraph("cw-name", card.name || "Your card"),
      paragraph("cw-about", type.name),
      card.picture &&
        element("img", {
          src: card.picture.address,
          alt: "",
          className: "cw-art",
          style: `object-position: ${card.picture.side}`,
        }),
      stats.children.length && stats,
      ...paragraphs,
      flavor && paragraph("cw-story", ...form.showMarkup(flavor, card, false)),
      credits && paragraph("cw-about", credits),
    ].filter(Boolean);
  }

  Object.assign(form, { wordsOf });
})();
