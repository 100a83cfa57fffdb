// Checks a value against its JSON Schema, and says what is wrong in a card author's words.
(() => {
  "use strict";
  const { form, suggest } = window.cardwright;
  const { isGroup, own, same, kindOf, kinds, describe, alternatives } = form;

  const items = (number) => `${number} ${number === 1 ? "entry" : "entries"}`;
  const fits = (value, schema, self) => problemsIn(value, schema, self).next().done;

  /** Yields `{path, message}`, with `isMissing` for a required field. `self` is the card's `id`, `name` and `type`. */
  function* problemsIn(value, schema, self, path = []) {
    if (schema === false) yield { path, message: "This card cannot have this. Leave it empty." };
    if (!isGroup(schema)) return;
    const branches = schema.anyOf ?? schema.oneOf ?? [];
    const fitting = branches.filter((each) => fits(value, each, self)).length;
    const alike = branches.find(
      (each) => isGroup(each) && !each.enum && (each.type ?? kindOf(value)) === kindOf(value),
    );
    if (branches.length && !fitting && alike && (typeof value === "object" || alike.format)) {
      yield* problemsIn(value, alike, self, path);
    } else if ((branches.length && !fitting) || !isOfKind(value, schema)) {
      yield { path, message: `Write ${describe(schema)}.` };
    } else if (Array.isArray(value)) yield* inList(value, schema, self, path);
    else if (isGroup(value)) yield* inGroup(value, schema, self, path);
    else if (typeof value === "string") for (const message of inText(value, schema, self)) yield { path, message };

    const outcome = "if" in schema && (fits(value, schema.if, self) ? schema.then : schema.else);
    for (const each of [...(schema.allOf ?? []), outcome || true]) yield* problemsIn(value, each, self, path);
    const lacks =
      Array.isArray(value) && "contains" in schema && !value.some((each) => fits(each, schema.contains, self));
    if (lacks || (schema.oneOf && fitting > 1) || ("not" in schema && fits(value, schema.not, self))) {
      yield { path, message: "The game does not allow this here." };
    }
  }

  function isOfKind(value, schema) {
    const [kind, allowed] = [kindOf(value), kinds(schema)];
    const listed = schema.enum ?? ("const" in schema ? [schema.const] : [value]);
    if (!listed.some((each) => same(each, value))) return false;
    if (schema.type && !allowed.includes(kind) && !(kind === "integer" && allowed.includes("number"))) return false;
    if (typeof value === "string")
      return matches(schema.pattern ?? "", value) && (schema.format !== "date" || isDate(value));
    if (typeof value !== "number") return true;
    const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
    const isOutside = value < minimum || value > maximum || value <= exclusiveMinimum || value >= exclusiveMaximum;
    return !isOutside && (!multipleOf || Number.isInteger(value / multipleOf));
  }

  /** Patterns are Python's, whose \w has every alphabet. What would differ here is left to the real check. */
  function matches(pattern, text) {
    if (/\\[AZ]/.test(pattern) || (/\\[wWb]/.test(pattern) && /[^ -~]/.test(text))) return true;
    try {
      return new RegExp(pattern).test(text);
    } catch {
      return true;
    }
  }

  const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

  function* inText(text, schema, self) {
    const { length } = [...text];
    if (length > schema.maxLength)
      yield `This is too long by ${length - schema.maxLength}: ${schema.maxLength} characters fit.`;
    else if (length < schema.minLength) yield `Write at least ${schema.minLength} characters.`;
    else if (form.isProse(schema)) yield* form.parseMarkup(text, self).mistakes;
    else if (schema.format === "card-id" && !form.cardId(text, self)) yield form.noSuchCard(text);
    else if (schema.format === "keyword") yield* inKeyword(text, self);
  }

  function* inKeyword(entry, self) {
    const [{ keyword, rest }, allowed] = [form.splitKeyword(entry), form.keywordsFor(self.type)];
    if (!allowed.includes(keyword)) {
      yield `This type of card has no keyword “${entry}”. ${suggest(
        entry,
        allowed.map(({ name }) => name),
      )}`;
    } else if (!keyword.parameter) {
      if (rest) yield `Nothing follows ${keyword.name}.`;
    } else if (rest && alternatives(keyword.parameter)[0].format === "card-id") {
      yield* inText(rest, keyword.parameter, self);
    } else if (rest ? !fits(form.valueOf(rest, keyword.parameter), keyword.parameter, self) : keyword.needsParameter) {
      yield `${keyword.name} needs ${describe(keyword.parameter)}.`;
    }
  }

  function* inCount(count, least, most, path) {
    if (count < least) yield { path, message: `This needs at least ${items(least)}, and has ${count}.` };
    if (count > most) yield { path, message: `This can have ${items(most)} at most, and has ${count}.` };
  }

  function* inList(list, schema, self, path) {
    yield* inCount(list.length, schema.minItems, schema.maxItems, path);
    for (const [at, item] of list.entries()) {
      const wanted = Array.isArray(schema.items) ? (schema.items[at] ?? schema.additionalItems) : schema.items;
      yield* problemsIn(item, wanted, self, [...path, at]);
      if (schema.uniqueItems && list.slice(0, at).some((each) => same(each, item))) {
        yield { path: [...path, at], message: "This is in the list twice." };
      }
    }
  }

  function* inGroup(group, schema, self, path) {
    const names = Object.keys(group);
    yield* inCount(names.length, schema.minProperties, schema.maxProperties, path);
    const dependencies = names.map((name) => own(schema.dependencies, name) ?? []);
    for (const name of [...(schema.required ?? []), ...dependencies.filter(Array.isArray).flat()]) {
      if (!names.includes(name)) yield { path: [...path, name], message: "Fill this in.", isMissing: true };
    }
    for (const each of dependencies.filter(isGroup)) yield* problemsIn(group, each, self, path);
    for (const name of names) {
      const patterned = Object.entries(schema.patternProperties ?? {}).filter(([pattern]) => matches(pattern, name));
      const rules = [own(schema.properties, name), ...patterned.map(([, each]) => each)].filter(
        (each) => each !== undefined,
      );
      for (const each of rules.length ? rules : [schema.additionalProperties]) {
        yield* problemsIn(group[name], each, self, [...path, name]);
      }
      if (!fits(name, schema.propertyNames, self)) {
        yield { path: [...path, name], message: `As its name, write ${describe(schema.propertyNames)}.` };
      }
    }
  }

  Object.assign(form, { problemsIn });
})();
