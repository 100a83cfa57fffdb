// Finds what was typed in a card's text, whatever the punctuation: "meg" in "M.E.G.", and "scp49" in "SCP-049".
(() => {
  "use strict";
  const { fold } = window.cardwright;
  /** A line break parts two values, so no match runs over one. */
  const [SIGNS, GAP] = ["[^\\p{L}\\p{N}\\s]*", "[^\\p{L}\\p{N}\\n]*"];
  const [START, END] = ["(?<![\\p{L}\\p{N}])", "(?![\\p{L}\\p{N}])"];
  const SHORT_WORD = /^[a-z]{1,3}$/;

  const lettersOf = (text) => fold(text).replace(/[^\p{L}\p{N}]/gu, "") || fold(text);

  /** A number keeps its sign, and may have zeros before it. */
  function pattern(word, between) {
    const pieces = word.match(/^[-+](?=\d)|\d+|[\p{L}\p{N}]/gu);
    const piece = (each) => (/\d/.test(each) ? `(?<!\\d)0*${each.replace(/^0+(?=\d)/, "")}` : { "+": "\\+", "-": "[-−–]" }[each] ?? each);
    return pieces.map(piece).join(between);
  }

  /** Gives a test of folded text. */
  function finder(typed) {
    const wanted = fold(typed);
    const words = wanted.split(/\s+/).filter((each) => /[\p{L}\p{N}]/u.test(each));
    if (!words.length) return (text) => text.includes(wanted);
    // A longer word may be part of one, as "moth" is. A short one would be inside far too many.
    const start = SHORT_WORD.test(lettersOf(words[0])) ? START : "";
    const end = /^[-+]?\d+$/.test(words.at(-1)) ? "(?!\\d)" : "";
    const within = start + words.map((each) => pattern(each, SIGNS)).join(GAP) + end;
    const acrossSpaces = START + words.map((each) => pattern(each, GAP)).join(GAP) + END;
    const expression = new RegExp(`${within}|${acrossSpaces}`, "u");
    return (text) => expression.test(text);
  }

  Object.assign(window.cardwright, { finder, lettersOf });
})();
