// Chooses the control for any schema.
(() => {
  "use strict";
  const { form } = window.cardwright;
  const { Group, List, Pairs, Either, alternatives, choicesOf, isGroup } = form;
  const MOST_TICKS = 30;

  function listFor(schema, typed, place) {
    const items = Array.isArray(schema.items) ? [{}] : alternatives(schema.items);
    const choices = items.every((each) => each.enum) ? items.flatMap(choicesOf) : [];
    if (items.every(({ format }) => format === "keyword")) {
      const option = ({ name, reminder, parameter }) => ({ value: name, name, about: reminder, parameter });
      return new form.Ticks(schema, typed, place, form.keywordsFor(place.type).map(option));
    }
    if (schema.uniqueItems && choices.length && choices.length <= MOST_TICKS)
      return new form.Ticks(schema, typed, place, choices);
    return new (items.every(form.isNumeric) ? form.Numbers : List)(schema, typed, place);
  }

  /** `typed` is what a control gave earlier, perhaps for another type's field of the same name. */
  function controlFor(given, typed, place) {
    const [schema, branches] = [isGroup(given) ? given : {}, alternatives(given)];
    const nested = branches.filter(({ type }) => type === "array" || type === "object");
    const simple = branches.filter((each) => !nested.includes(each));
    if (nested.length && branches.length > 1) {
      return new Either(schema, typed, place, [...(simple.length ? [{ anyOf: simple }] : []), ...nested]);
    }
    const whole = { ...branches[0], ...schema };
    if (nested[0]?.type === "array") return listFor(whole, typed, place);
    if (nested.length) return new (whole.properties ? Group : Pairs)(whole, typed, place);
    const isYesOrNo = branches.length === 1 && whole.type === "boolean";
    if (isYesOrNo && place.name && schema.default_from === undefined) return new form.Tick(schema, typed, place);
    const isListed = branches.every((each) => choicesOf(each).length || each.type === "boolean");
    return new (isListed ? form.Choice : form.Typed)(schema, typed, place);
  }

  /** What would have to be typed into the control for this schema to give the value. */
  function typedFrom(value, given) {
    const branches = alternatives(given);
    const nested = branches.filter(({ type }) => type === "array" || type === "object");
    if (nested.length && branches.length > 1) {
      const simple = branches.filter((each) => !nested.includes(each));
      const ways = [...(simple.length ? [{ anyOf: simple }] : []), ...nested];
      const way = Math.max(0, ways.findIndex(({ type }) => type === form.kindOf(value)));
      return { way, ways: ways.map((each, at) => (at === way ? typedFrom(value, each) : undefined)) };
    }
    const { items, properties, additionalProperties } = { ...branches[0], ...(isGroup(given) && given) };
    if (isGroup(value)) {
      const pairs = Object.entries(value);
      if (!properties) return pairs.map(([name, each]) => ({ name, value: typedFrom(each, additionalProperties) }));
      return Object.fromEntries(pairs.map(([name, each]) => [name, typedFrom(each, form.own(properties, name))]));
    }
    if (!Array.isArray(value)) return typeof value === "boolean" ? value : String(value);
    const control = controlFor(given, undefined, { title: "" });
    if (control instanceof form.Numbers) return value.join(", ");
    if (control instanceof form.Ticks) return Object.fromEntries(value.map((each) => form.tickOf(each, items)));
    return value.map((each, at) => typedFrom(each, Array.isArray(items) ? items[at] : items));
  }

  /** A control and all that it holds. */
  function* everyField(field) {
    yield field;
    for (const each of field.members?.values() ?? field.entries ?? (field.ways ? [field.chosen] : []))
      yield* everyField(each);
  }

  Object.assign(form, { controlFor, typedFrom, everyField });
})();
