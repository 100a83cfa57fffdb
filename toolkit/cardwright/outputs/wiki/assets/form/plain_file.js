// A card's file for when Cardwright is not running to write it. Each value is JSON, which YAML reads as it is.
(() => {
  "use strict";
  const { form, write } = window.cardwright;

  const line = ([name, value]) => `${/^\w+$/.test(name) ? name : JSON.stringify(name)}: ${JSON.stringify(value)}\n`;
  const linesOf = (fields) => Object.entries(fields).map(line).join("");

  /** The `text` of a new card's file; or for a correction, its `changes` alone, since the file itself is not here. */
  function plainFile({ fields, before, comments }) {
    if (!before) {
      const schema = `yaml-language-server: $schema=../../../schema/${write.game}.card.schema.json`;
      return { text: [schema, ...comments].map((each) => `# ${each}\n`).join("") + linesOf(fields), changes: "" };
    }
    const sides = (name) =>
      Object.entries({ "-": before, "+": fields })
        .filter(([, side]) => Object.hasOwn(side, name))
        .map(([sign, side]) => sign + line([name, side[name]]));
    return { text: "", changes: form.changedNames(before, fields).flatMap(sides).join("") };
  }

  Object.assign(form, { linesOf, plainFile });
})();
