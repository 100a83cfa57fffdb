// Reads card markup by the rules of text/markup.py, to show it and to say what is wrong with it.
(() => {
  "use strict";
  const { form, write, element, suggest } = window.cardwright;
  const TOKEN =
    /\\([!-/:-@[-`{-~])|\{([^{}\n]*)\}|\[\[((?:[^[\]\n]|\[[^[\]\n]*\])*)\]\]|(\*{1,3})|(~)|([{}]|\[\[|\]\])/g;
  // Where a tilde or an asterisk is only that sign: 1~6, ~3 and 2*X.
  const ARITHMETIC = new RegExp(
    [
      /(?<=[0-9A-Za-z])~|~(?=[0-9]|[XYN]\b)|(?<=[0-9] )~(?= [0-9])/,
      /(?<=[0-9])\*(?=[0-9A-Za-z{]|\((?:[0-9]|[A-Z]\b))/,
      /(?<=[A-Za-z)}])\*(?=[0-9]|[XYN]\b)/,
      /(?<=[A-Z])\*(?=[A-Z]{2}|[A-Z]\b|\((?:[0-9]|[A-Z]\b))/,
    ]
      .map((each) => each.source)
      .join("|"),
    "y",
  );
  const STRAYS = {
    "{": "A { is never closed. An icon is written {name}; for a real brace, type \\{.",
    "}": "A } was never opened. For a real brace, type \\}.",
    "[[": "A [[ is never closed. End the card’s name with ]].",
    "]]": "A ]] was never opened. Start the card’s name with [[.",
  };
  const folder = new URL(".", document.querySelector("#cw-scripts a").href);
  const spellings = write.keywords.flatMap(({ name, forms }) => [name, ...forms]).sort((a, b) => b.length - a.length);
  const either = spellings.map((each) => each.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|") || "(?!)";
  // Scripts without spaces have no word boundaries to respect.
  const IN_WORD = "[\\p{sc=Latin}\\p{sc=Cyrl}\\p{sc=Grek}\\d]";
  const KEYWORD = new RegExp(`(?<!${IN_WORD})(${either})(?!${IN_WORD})`, "u");

  /** The address of a file in the game's folder. */
  const gameFile = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), folder).href;
  const iconNamed = (name) => write.icons.find(({ id }) => id === name.trim().toLowerCase());
  const iconImage = (icon) => element("img", { src: gameFile(icon.image), alt: icon.text, className: "cw-icon" });

  /** `self` has the `id` and `name` of the card being written. */
  function parseMarkup(markup, self) {
    const [runs, mistakes, open] = [[], [], new Set()];
    const add = (text, more) => runs.push({ text, isBold: open.has("**"), isItalic: open.has("*"), ...more });
    const refuse = (text, mistake) => mistakes.push(mistake) && add(text);

    function emphasis(stars, start) {
      const [mayOpen, mayClose] = [markup[start + stars.length], markup[start - 1]].map((letter) => letter?.trim());
      if (!mayOpen && !mayClose) return add(stars);
      for (const mark of stars.length === 3 ? ["**", "*"] : [stars]) {
        if (open.delete(mark)) continue;
        if (mayOpen) open.add(mark);
        else refuse(mark, `A ${mark} was never opened. For a real asterisk, type \\*.`);
      }
    }

    let at = 0;
    for (const { 0: whole, 1: escaped, 2: iconName, 3: reference, 4: stars, 5: tilde, index } of markup.matchAll(
      TOKEN,
    )) {
      ARITHMETIC.lastIndex = index;
      if (ARITHMETIC.test(markup)) continue;
      add(markup.slice(at, index), { isPlain: true });
      at = index + whole.length;
      if (escaped) add(escaped);
      else if (tilde) add(self.name || "~");
      else if (stars) emphasis(stars, index);
      else if (iconName !== undefined) {
        const hint =
          suggest(
            iconName,
            write.icons.map(({ id }) => id),
          ) || "For a real brace, type \\{.";
        if (iconNamed(iconName)) add("", { icon: iconNamed(iconName) });
        else refuse(whole, `There is no icon “${iconName}”. ${hint}`);
      } else if (reference !== undefined) {
        const [name, ...shown] = reference.split("|");
        const id = form.cardId(name.trim(), self);
        if (id) add(shown.join("|").trim() || (form.names.get(id) ?? self.name));
        else refuse(whole, form.noSuchCard(name.trim()));
      } else refuse(whole, STRAYS[whole]);
    }
    add(markup.slice(at), { isPlain: true });
    for (const mark of open) mistakes.push(`A ${mark} is never closed. Add another, or type \\* for a real asterisk.`);
    return { runs, mistakes: [...new Set(mistakes)] };
  }

  function showMarkup(markup, self, hasKeywords) {
    return parseMarkup(markup, self).runs.flatMap((run) => {
      const pieces = hasKeywords && run.isPlain ? run.text.split(KEYWORD) : [run.text];
      let shown = run.icon
        ? [iconImage(run.icon)]
        : pieces.map((text, at) => (at % 2 ? element("strong", {}, text) : text));
      if (run.isItalic) shown = [element("em", {}, ...shown)];
      return run.isBold ? element("strong", {}, ...shown) : shown;
    });
  }

  Object.assign(form, { gameFile, iconNamed, iconImage, parseMarkup, showMarkup });
})();
