// The filters: a box to tick for each value of a field, with the number of cards that it would give.
(() => {
  "use strict";
  const { translated, element, fold, compile, choicesFor, ownTerm } = window.cardwright;

  const MOST_NUMBERS = 16;

  function ticks(field, values, catalogue, change) {
    const boxes = values.map((value) => {
      const input = element("input", { type: "checkbox", name: field.id, value });
      const count = element("small");
      return { value, input, count, label: element("label", {}, input, field.nameOf(value), " ", count) };
    });
    const node = element("div", { className: "cw-ticks" }, ...boxes.map((box) => box.label));
    node.onchange = () => change(field, ":", boxes.filter((box) => box.input.checked).map((box) => box.value));

    function update(tree, found) {
      const own = ownTerm(tree, catalogue, field, ":");
      const meant = (value) => (field.kind === "choice" ? choicesFor(field, value) : [value]);
      const ticked = new Set(own?.values.flatMap(meant).map(fold));
      // Ticking a second box widens the search, so a field's counts ignore its own boxes.
      const others = own && compile({ ...tree, parts: tree.parts.filter((part) => part !== own) }, catalogue);
      const counts = new Map();
      for (const card of own ? catalogue.cards.filter(others) : found) {
        for (const value of field.values[card]) counts.set(value, (counts.get(value) ?? 0) + 1);
      }
      for (const { value, input, count, label } of boxes) {
        input.checked = ticked.has(fold(value));
        count.textContent = (counts.get(value) ?? 0).toLocaleString(document.documentElement.lang || "en");
        label.classList.toggle("cw-none", !counts.has(value));
      }
    }
    return { node, update };
  }

  function range(field, values, catalogue, change) {
    const numbers = values.filter((value) => typeof value === "number");
    const ends = [[">=", translated("from"), numbers[0]], ["<=", translated("to"), numbers.at(-1)]].map(([operator, word, placeholder]) => {
      const input = element("input", { type: "number", step: "any", placeholder });
      input.oninput = () => change(field, operator, input.value ? [input.valueAsNumber] : []);
      return { operator, input, label: element("label", {}, word, " ", input) };
    });

    function update(tree) {
      for (const { operator, input } of ends) {
        if (input !== document.activeElement) input.value = ownTerm(tree, catalogue, field, operator)?.values[0] ?? "";
      }
    }
    return { node: element("div", { className: "cw-range" }, ...ends.map((end) => end.label)), update };
  }

  /** Fills `parent`, and returns the function that shows a query's state. */
  function facets(parent, catalogue, change) {
    const made = [];
    for (const field of catalogue.fields.filter((each) => each.isFacet)) {
      const values = [...new Set(field.values.flat())].sort((a, b) => field.compare(a, b));
      if (values.length < 2 && !(values.length && field.values.some((own) => !own.length))) continue;
      const make = field.kind === "number" && values.length > MOST_NUMBERS ? range : ticks;
      const facet = make(field, values, catalogue, change);
      const group = element("fieldset", {}, element("legend", {}, field.title), facet.node);
      parent.append(group);
      made.push((tree, found) => {
        facet.update(tree, found);
        // A field that none of these cards has is put away, unless the query itself uses it.
        const isUsed = tree.parts.some((part) => part.field && catalogue.field(part.field) === field);
        group.hidden = found.length > 0 && !isUsed && !found.some((card) => field.values[card].length);
      });
    }
    parent.hidden = !made.length;
    return (tree, found) => made.forEach((update) => update(tree, found));
  }

  Object.assign(window.cardwright, { facets });
})();
