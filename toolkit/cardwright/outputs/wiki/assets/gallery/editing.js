// Changes a query as the filters are clicked. The query is the only state, so what is clicked can also be typed.
(() => {
  "use strict";
  const { parse } = window.cardwright;

  const quoted = (value) => (/[\s(),"“”\\]|^$/.test(value) ? `"${value.replace(/["“”\\]/g, "\\$&")}"` : value);

  /** The part of a query that a filter owns: one that every result must meet, with this field and operator. */
  function ownTerm(tree, catalogue, field, operator) {
    const parts = tree.kind === "all" ? tree.parts : [];
    return parts.find((part) => part.operator === operator && catalogue.field(part.field) === field);
  }

  /** The query with that part given these values, or taken out if there are none. */
  function withTerm(query, catalogue, field, operator, values) {
    const tree = parse(query);
    const old = ownTerm(tree, catalogue, field, operator);
    const term = values.length ? field.id + operator + values.map(String).map(quoted).join(",") : "";
    if (!old) return `${tree.kind === "any" ? `(${query.trim()})` : query.trim()} ${term}`.trim();
    const parts = tree.parts.map((part) => (part === old ? term : query.slice(part.start, part.end)));
    return parts.filter(Boolean).join(" ");
  }

  Object.assign(window.cardwright, { ownTerm, withTerm });
})();
