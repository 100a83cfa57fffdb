// Questions about a field's JSON Schema, and how typed text becomes the value that Cardwright would read from it.
(() => {
  "use strict";
  const { gameFile } = window.cardwright;
  const NUMBER = /^[-+]?(\d{1,15}(\.0*)?|\d{0,15}\.\d{1,15})$/;
  const KIND_WORDS = {
    integer: "a whole number",
    number: "a number",
    string: "text",
    boolean: "yes or no",
    array: "a list",
    object: "a group of fields",
  };

  const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  /** A game may call a field `constructor`. */
  const own = (holder, name) => (isGroup(holder) && Object.hasOwn(holder, name) ? holder[name] : undefined);
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  function kindOf(value) {
    if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
    return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
  }

  /** The listed values, each with its name and what it means. */
  function choicesOf(schema) {
    const choices = (schema.enum ?? ("const" in schema ? [schema.const] : [])).map((value, at) => {
      const name = schema.enumNames?.[at] ?? (typeof value === "boolean" ? (value ? "Yes" : "No") : String(value));
      const about = schema.enumDescriptions?.[at] ?? "";
      return { value, name, about: about === name ? "" : about };
    });
    return choices.filter(({ value }) => typeof value !== "object");
  }

  /** The JSON types that a schema with no alternatives allows; none if it does not say. */
  const kinds = (schema) => (schema.type ? [schema.type].flat() : choicesOf(schema).map(({ value }) => kindOf(value)));

  /** A schema for each way in which the field can be written. */
  function alternatives(schema) {
    if (!isGroup(schema)) return [{}];
    const branches = schema.anyOf ?? schema.oneOf;
    if (Array.isArray(schema.type)) {
      return schema.type.filter((type) => type !== "null").map((type) => ({ ...schema, type }));
    }
    if (schema.type || schema.enum) return [schema];
    if (branches)
      return branches
        .filter(isGroup)
        .flatMap(alternatives)
        .filter((each) => each.type !== "null");
    if (schema.allOf) return alternatives(Object.assign({}, ...schema.allOf, schema, { allOf: undefined }));
    return [schema.properties ? { ...schema, type: "object" } : schema.items ? { ...schema, type: "array" } : schema];
  }

  const isProse = (schema) => ["rules-text", "markup"].includes(schema.format);
  const isNumeric = (schema) => !choicesOf(schema).length && ["integer", "number"].includes(schema.type);
  const titleOf = (name, schema) => schema.title ?? name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
  const series = (words) =>
    words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : (words[0] ?? "");

  /** What a schema allows, as a phrase: "a whole number from 0 to 12, X or ?". */
  const describe = (schema) => series([...new Set(alternatives(schema).flatMap(phrases))]);

  function phrases(schema) {
    if (schema.expects) return [schema.expects.replaceAll("`", "")];
    if (choicesOf(schema).length) return choicesOf(schema).map(({ name }) => `“${name}”`);
    if (schema.format === "date") return ["a date such as 2026-03-31"];
    if (schema.format === "card-id") return ["a card’s name"];
    if (schema.pattern)
      return [schema.examples ? `text such as “${schema.examples[0]}”` : `text of the form ${schema.pattern}`];
    const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = schema;
    const bounds = [
      minimum !== undefined && `of ${minimum} or more`,
      exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
      maximum !== undefined && `of ${maximum} or less`,
      exclusiveMaximum !== undefined && `below ${exclusiveMaximum}`,
    ];
    const extent = bounds[0] && bounds[2] ? `from ${minimum} to ${maximum}` : bounds.filter(Boolean).join(" and ");
    return [`${KIND_WORDS[schema.type] ?? "a value"} ${isNumeric(schema) ? extent : ""}`.trim()];
  }

  /** Without what a card's file cannot hold: control characters, halves of emoji, and space at either end. */
  function tidy(typed) {
    const lines = typed.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n");
    return lines
      .replace(/[^\P{Cc}\t\n]|[\p{Cs}\p{Noncharacter_Code_Point}\ufeff\u{10fffd}]/gu, "")
      .normalize("NFC")
      .trim();
  }

  /** Undefined if nothing is typed. Text that the field does not allow stays text, for Cardwright to explain. */
  function valueOf(typed, schema) {
    const text = tidy(typed);
    if (!text) return undefined;
    const branches = alternatives(schema);
    const figures = text.replace("−", "-");
    const choices = branches.flatMap(choicesOf);
    const spells = (each) => String(each).toLowerCase() === text.toLowerCase();
    const choice =
      choices.find(({ value }) => value === text) ?? choices.find((each) => [each.value, each.name].some(spells));
    if (choice) return choice.value;
    if (NUMBER.test(figures) && branches.some((each) => isNumeric(each) || !kinds(each).length)) return Number(figures);
    if (branches.some(({ type }) => type === "boolean") && /^(yes|no|true|false|on|off)$/i.test(text)) {
      return /^(yes|true|on)$/i.test(text);
    }
    return text;
  }

  const shapes = { isGroup, own, same, kindOf, kinds, choicesOf, alternatives, isProse, isNumeric };
  window.cardwright.form = { ...shapes, titleOf, describe, tidy, valueOf, gameFile };
})();
