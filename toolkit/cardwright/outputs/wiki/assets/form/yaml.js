// Writes a card as YAML that looks typed by hand, and that any parser reads back as the same values.
(() => {
  "use strict";
  const { form } = window.cardwright;
  const WIDTH = 100;
  /** Only text that starts with a letter goes without quotes, which rules out every number and all of YAML's signs. */
  const PLAIN = /^(?!(true|false|yes|no|on|off|null|y|n)$)\p{L}[^:#\t\n]*$/iu;
  /** White space that only an escape keeps. */
  const FRAGILE = /\t|[^\S\n]\n|\n[^\S\n]/;

  function scalar(value, inBrackets = false) {
    if (typeof value === "number") return /e/.test(value) ? value.toFixed(15).replace(/0+$/, "") : String(value);
    if (typeof value !== "string" || /[\t\n]/.test(value)) return JSON.stringify(value);
    if (PLAIN.test(value) && !(inBrackets && /[[\]{},?]/.test(value))) return value;
    return /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
  }

  const isName = (value) => typeof value !== "object" && !/\n|\.$/.test(value);

  /** Yields each line with the path of its value. `lead` ends in a field's colon or an item's dash. */
  function* linesOf(value, lead, margin, path) {
    if (typeof value === "string" && value.includes("\n") && !FRAGILE.test(value)) {
      yield [`${lead} |-`, path];
      for (const line of value.split("\n")) yield [line && margin + line, path];
    } else if (typeof value !== "object") {
      yield [`${lead} ${scalar(value)}`, path];
    } else if (Array.isArray(value)) {
      const bracketed = value.every(isName) && `${lead} [${value.map((each) => scalar(each, true)).join(", ")}]`;
      if (bracketed && bracketed.length <= WIDTH) return yield [bracketed, path];
      yield [lead, path];
      for (const [at, item] of value.entries()) yield* linesOf(item, `${margin}-`, `${margin}  `, [...path, at]);
    } else {
      const [entries, isItem] = [Object.entries(value), typeof path.at(-1) === "number"];
      if (!entries.length) yield [`${lead} {}`, path];
      else if (path.length && !isItem) yield [lead, path];
      for (const [at, [name, each]] of entries.entries()) {
        const start = isItem && !at ? `${lead} ` : margin;
        yield* linesOf(each, `${start}${scalar(name, true)}:`, `${margin}  `, [...path, name]);
      }
    }
  }

  /** The `text`, and in `paths` the field on each of its lines. */
  function toYaml(fields, comments = []) {
    const lines = Object.keys(fields).length ? [...linesOf(fields, "", "", [])] : [];
    lines.unshift(...comments.map((comment) => [`# ${form.tidy(comment).replace(/\s+/g, " ")}`, []]));
    return { text: lines.map(([line]) => `${line}\n`).join(""), paths: lines.map(([, path]) => path) };
  }

  Object.assign(form, { toYaml });
})();
