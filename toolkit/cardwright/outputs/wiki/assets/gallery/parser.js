// Reads a query into a tree. Every node has the `start` and `end` of its text.
//
//   any  = all { "or" all }
//   all  = one { ["and"] one }
//   one  = ("-" | "not") one  |  "(" any ")"  |  [field operator] value { "," value }
(() => {
  "use strict";
  const { translated } = window.cardwright;

  const FIELD = /([\p{L}_][\p{L}\p{N}_-]*)(?:(:)|\s*(<=|>=|!=|=|<|>)\s*)/uy;
  const QUOTED = /["“]((?:\\.|[^"“”\\])*)["”]/y;
  /** After a comma and a space comes another value, unless it is plainly the next part of the query. */
  const NEXT_VALUE = /\s*,\s+(?![\s()-]|(?:or|and|not)(?![^\s()])|[\p{L}_][\p{L}\p{N}_-]*(?::|\s*(?:[<>=]|!=)))|\s*,/iuy;
  const DEEPEST = 50;

  class QueryError extends Error {
    constructor(message, { start, end }) {
      super(message);
      Object.assign(this, { start, end });
    }
  }

  function tokensOf(query) {
    const tokens = [];
    let at = 0;

    function take(pattern) {
      pattern.lastIndex = at;
      const found = pattern.exec(query);
      if (found) at = pattern.lastIndex;
      return found;
    }

    function value(bare) {
      if (!/["“]/.test(query[at] ?? "")) return take(bare)?.[0];
      const quoted = take(QUOTED);
      if (!quoted) throw new QueryError('This quote is never closed. End it with ".', { start: at, end: query.length });
      return quoted[1].replace(/\\(.)/g, "$1");
    }

    function comparison([, field, colon, sign], start) {
      const values = [];
      do values.push(value(/[^\s(),]+/y));
      while (take(NEXT_VALUE));
      if (values[0] === undefined) {
        const hint = translated("Type one straight after it, or put quotes round it to look for these very words.");
        throw new QueryError(translated("“{field}” needs a value. {hint}", { field: field + (colon ?? sign), hint }), { start, end: at });
      }
      return { kind: "term", field, operator: colon ?? sign, values: values.filter((each) => each !== undefined) };
    }

    function token(start) {
      const sign = take(/[()]|-(?=[^\s)])/y);
      if (sign) return { kind: sign[0] === "-" ? "not" : sign[0] };
      const field = take(FIELD);
      if (field) return comparison(field, start);
      const joiner = take(/(or|and|not)(?![^\s()])/iy);
      return joiner ? { kind: joiner[0].toLowerCase() } : { kind: "words", text: value(/[^\s()]+/y) };
    }

    for (take(/\s*/y); at < query.length; take(/\s*/y)) {
      const start = at;
      tokens.push({ ...token(start), start, end: at });
    }
    return tokens;
  }

  function parse(query) {
    const tokens = tokensOf(query);
    let at = 0;
    const next = (...kinds) => kinds.includes(tokens[at]?.kind);
    const joined = (kind, parts) => ({ kind, parts, start: parts[0].start, end: parts.at(-1).end });

    function any(depth) {
      const parts = [all(depth)];
      while (next("or") && ++at) parts.push(all(depth));
      return parts.length > 1 ? joined("any", parts) : parts[0];
    }

    function all(depth) {
      const parts = [one(depth)];
      while (!next(undefined, "or", ")")) {
        if (next("and")) at++;
        parts.push(one(depth));
      }
      return joined("all", parts);
    }

    function one(depth) {
      if (next(undefined, "or", "and", ")")) throw missing(tokens[at - 1], tokens[at]);
      const token = tokens[at++];
      if (depth > DEEPEST) throw new QueryError(translated("The query is nested too deeply. Use fewer brackets."), token);
      if (token.kind === "not") {
        const part = one(depth + 1);
        return { kind: "not", part, start: token.start, end: part.end };
      }
      if (token.kind !== "(") return token;
      const inner = any(depth + 1);
      if (!next(")")) throw new QueryError(translated("This bracket is never closed. Add a “)”."), token);
      return { ...inner, start: token.start, end: tokens[at++].end };
    }

    function missing(before, after) {
      const text = ({ start, end }) => query.slice(start, end);
      if (before) return new QueryError(translated("“{word}” needs something to look for after it.", { word: text(before) }), before);
      return after.kind === ")" ? stray(after) : new QueryError(translated("“{word}” needs something before it.", { word: text(after) }), after);
    }

    const stray = (token) => new QueryError(translated("This bracket closes nothing. Remove it, or add a “(”."), token);
    if (!tokens.length) return { kind: "all", parts: [], start: 0, end: 0 };
    const tree = any(0);
    if (at < tokens.length) throw stray(tokens[at]);
    return tree;
  }

  Object.assign(window.cardwright, { parse, QueryError });
})();
