// Turns a query's tree into a test of a card, or says what is wrong with it.
(() => {
  "use strict";
  const { translated, fold, finder, lettersOf, suggest, QueryError } = window.cardwright;

  const ORDERS = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };
  const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
  const isNumber = (value) => typeof value === "number";

  function compile(node, catalogue) {
    if (node.kind === "term") return term(node, catalogue);
    if (node.kind === "words") {
      const finds = finder(node.text);
      return (card) => finds(catalogue.printed[card]);
    }
    const tests = (node.parts ?? [node.part]).map((part) => compile(part, catalogue));
    if (node.kind === "not") return (card) => !tests[0](card);
    if (node.kind === "any") return (card) => tests.some((test) => test(card));
    return (card) => tests.every((test) => test(card));
  }

  function term(node, catalogue) {
    const known = (name) => {
      const field = catalogue.field(name);
      if (field) return field;
      const hint = suggest(name, catalogue.fields.map((each) => each.id));
      throw new QueryError(translated("There is no field called “{name}”. {hint}", { name, hint }), node);
    };
    if (fold(node.field) === "has" && !catalogue.field("has")) {
      const fields = node.values.map(known);
      return (card) => fields.some((field) => field.values[card].length > 0);
    }
    const field = known(node.field);
    const tests = node.values.map((value) => KINDS[field.kind](field, value, node, catalogue));
    const matches = (card) => tests.some((test) => test(card));
    return node.operator === "!=" ? (card) => field.values[card].length > 0 && !matches(card) : matches;
  }

  function contains(field, words) {
    const [wanted, finds, { folded }] = [fold(words), finder(words), field];
    return (card) => folded[card].some((text) => text.includes(wanted) || finds(text));
  }

  function equals(field, words) {
    const [wanted, { folded }] = [fold(words), field];
    return (card) => folded[card].includes(wanted);
  }

  function text(field, value, node) {
    const order = ORDERS[node.operator];
    if (!order && field.id === "number" && /^\d+$/.test(value)) {
      // Number 1 is 001 and PR-1, and is not 12.
      return (card) => field.values[card].some((own) => own.match(/\d+/g)?.map(Number).includes(Number(value)));
    }
    if (!order) return (node.operator === ":" ? contains : equals)(field, value);
    if (NUMBER.test(value) && field.values.some((values) => NUMBER.test(values[0]))) {
      return (card) => field.values[card].some((own) => NUMBER.test(own) && order(Number(own), Number(value)));
    }
    throw new QueryError(translated("“{field}” holds words, which {sign} cannot compare. Use {field}: instead.", { field: field.id, sign: node.operator }), node);
  }

  function number(field, value, node, catalogue) {
    const holds = ORDERS[node.operator] ?? ((a, b) => a === b);
    if (NUMBER.test(value)) return (card) => field.values[card].some((own) => isNumber(own) && holds(own, +value));
    const isWord = [...field.choices.keys()].some((word) => fold(word) === fold(value));
    if (!ORDERS[node.operator] && (isWord || field.folded.some((own) => own.includes(fold(value))))) {
      return equals(field, value);
    }
    const other = catalogue.field(value);
    if (other?.kind !== "number") {
      throw new QueryError(translated("“{field}” is a number, and “{value}” is not. Try {field}{sign}3.", { field: field.id, value, sign: node.operator }), node);
    }
    return (card) => {
      const [own, theirs] = [field.values[card][0], other.values[card][0]];
      return isNumber(own) && isNumber(theirs) && holds(own, theirs);
    };
  }

  /** The ids that a typed value stands for: the one with that id or name, or else all that begin so. */
  function choicesFor(field, value) {
    if (field.choices.has(value)) return [value];
    const typed = lettersOf({ true: "yes", false: "no" }[fold(value)] ?? value);
    const where = (test) => [...field.choices].filter((pair) => pair.map(lettersOf).some(test)).map(([id]) => id);
    const exact = where((name) => name === typed || name === lettersOf(value));
    return exact.length || !typed ? exact : where((name) => name.startsWith(typed));
  }

  function choice(field, value, node) {
    const ids = choicesFor(field, value);
    if (!ids.length) {
      throw new QueryError(translated("“{field}” is never “{value}”. {hint}", { field: field.id, value, hint: suggest(value, [...field.choices.keys()]) }), node);
    }
    const order = ORDERS[node.operator];
    const holds = order ? (own) => order(field.ranks.get(own), field.ranks.get(ids[0])) : (own) => ids.includes(own);
    return (card) => field.values[card].some(holds);
  }

  const KINDS = { text, number, choice };

  Object.assign(window.cardwright, { compile, choicesFor });
})();
