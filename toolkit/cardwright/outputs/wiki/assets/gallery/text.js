// Helpers that the gallery's scripts share. They are plain scripts, since a page opened from the disk gets no modules.
(() => {
  "use strict";

  /** Text as it is compared: with no capitals, accents or curly quotes. */
  function fold(value) {
    const text = String(value).toLowerCase();
    if (/^[ -~]*$/.test(text)) return text;
    return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  }

  /** The number of letters to add, drop, change or swap to get from one word to the other. */
  function distance(a, b) {
    const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= a.length; i++) {
      const row = (rows[i] = [i]);
      for (let j = 1; j <= b.length; j++) {
        row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]));
        if (j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    return rows[a.length][b.length];
  }

  /** A phrase in the page's language. The wiki finds the phrases by this call, so write each out in double quotes. */
  function translated(english, values = {}) {
    return (window.cardwright.gallery?.words?.[english] ?? english).replace(/\{(\w+)\}/g, (_, each) => values[each]);
  }

  /** A sentence that names the nearest known word, or lists them. */
  function suggest(word, known) {
    const typed = fold(word).slice(0, 40);
    const [best] = known.map((each) => [distance(typed, fold(each)), each]).sort((a, b) => a[0] - b[0]);
    if (!best) return "";
    if (best[0] <= Math.max(1, typed.length / 3)) return translated("Did you mean “{word}”?", { word: best[1] });
    return translated("Try {words}", { words: known.slice(0, 30).join(", ") }) + (known.length > 30 ? "…" : ".");
  }

  /** Children that are strings become text, never markup. */
  function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const part = (name) => document.getElementById(`cw-${name}`);

  /** One of the phrases that the page's template lists for its scripts, with each {name} filled in. */
  function say(name, values = {}) {
    const words = part("words").querySelector(`[data-name="${name}"]`).textContent;
    return words.replace(/\{(\w+)\}/g, (_, each) => values[each]);
  }

  /** The address of a file in the game's folder, where each page's first script lies. */
  function gameFile(path) {
    const folder = new URL(".", part("scripts").querySelector("a").href);
    return new URL(path.split("/").map(encodeURIComponent).join("/"), folder).href;
  }

  Object.assign((window.cardwright ??= {}), { fold, translated, suggest, element, part, say, gameFile });
})();
