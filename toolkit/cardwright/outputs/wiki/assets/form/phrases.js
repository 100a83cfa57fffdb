// Follows a half-written sentence through the game's phrasebook, and finds what can come next.
(() => {
  "use strict";
  const { form, write } = window.cardwright;
  const GAP = /<(?:[\w-]+:)?([\w-]+)>/;
  const NUMBERS = new Map([
    ["number", { pattern: /^\d+/, offered: ["1", "2", "3"] }],
    ["several", { pattern: /^(?![01]\b)\d+/, offered: ["2", "3", "4"] }],
    ["signed", { pattern: /^[-+]\d+/, offered: ["+1", "+2", "-1"] }],
  ]);
  const LONGEST_SENTENCE = 500;

  /** Every way to say a pattern, with its [options] and (choices|spelt out). */
  function spelt(pieces) {
    const branches = [[""]];
    for (let piece; (piece = pieces.shift()) && !")]".includes(piece);) {
      if (piece === "|") branches.push([""]);
      else {
        const endings = piece === "(" ? spelt(pieces) : piece === "[" ? ["", ...spelt(pieces)] : [piece];
        branches.push(branches.pop().flatMap((start) => endings.map((ending) => start + ending)));
      }
    }
    return branches.flat();
  }

  /** Text as it is compared, and for each of its letters the place in the original. */
  function keyOf(text) {
    let [key, places] = ["", []];
    for (const { 0: piece, 1: icon, index } of text.matchAll(/\{([^{}]*)\}|\ban(?=\s)|\s+|[^]/gi)) {
      const word = icon && form.iconNamed(icon)?.text;
      const said = word ?? (/^an$/i.test(piece) ? "a" : piece.trim() ? piece : " ");
      const letters = said.toLowerCase().replace("’", "'").replace("−", "-").replace("*", "");
      key += letters;
      places.push(...Array(letters.length).fill(index));
    }
    return { key, places: [...places, text.length] };
  }

  /** Runs of words and gaps. One that `isTight` follows the last with no space, as in `L<number>`. */
  function partsOf(wording) {
    const pieces = wording
      .replace(/\s+/g, " ")
      .replace(/ (?=[,:;])/g, "")
      .trim()
      .split(GAP);
    const parts = pieces.map((piece, at) => {
      if (at % 2) return { slot: piece, isTight: /\S$/.test(pieces[at - 1]) };
      return { text: piece.trim(), key: keyOf(piece.trim()).key, isTight: at > 0 && piece[0] !== " " };
    });
    return parts.filter((part) => part.slot || part.text);
  }

  const wordingsOf = (pattern) => spelt(pattern.match(/[[\]()|]|[^[\]()|]+/g)).map(partsOf);
  const slots = new Map(write.phrasebook.map(([name, patterns]) => [name, patterns.flatMap(wordingsOf)]));
  let cardKeys;

  /**
   * Whether the text `isWhole` as a house sentence, and its `offers`. Each offer has the `text` to put in place of all
   * from `start` on, and the `rest` of its phrase.
   */
  function follow(sentence) {
    const { key, places } = keyOf(sentence.slice(0, LONGEST_SENTENCE));
    const [offers, known] = [[], new Map()];
    const offer = (text, at, isTight, rest, more) => offers.push({ text, start: places[at], isTight, rest, ...more });

    /** Where a part that starts at `from` can end. */
    function endsOf(part, from, isTight, rest) {
      const at = from + (key[from] === " ");
      const typed = key.slice(at);
      if (!isTight && typed && at === from && /\w\w/.test(key.slice(Math.max(0, at - 1), at + 1)) && at) return [];
      if (!part.slot) {
        if (typed.startsWith(part.key)) return [at + part.key.length];
        if (part.key.startsWith(typed)) offer(part.text, at, isTight, rest);
        return [];
      }
      if (slots.has(part.slot)) return endsOfSlot(part.slot, from, isTight, key ? [] : rest);
      if (part.slot === "card") return endsOfCard(typed, at);
      const { pattern, offered } = NUMBERS.get(part.slot);
      for (const text of offered)
        if (text !== typed && text.startsWith(typed)) offer(text, at, isTight, key ? [] : rest);
      return pattern.test(typed) ? [at + typed.match(pattern)[0].length] : [];
    }

    function endsOfCard(typed, at) {
      const bracketed = typed.match(/^\[\[.*?\]\]/);
      if (bracketed) return [at + bracketed[0].length];
      if (!typed) offer("[[", at, false, [], { label: "a card’s name…" });
      cardKeys ??= [...form.names.values()].map((name) => [keyOf(name).key, name]);
      const begun = typed ? cardKeys.filter(([name]) => name !== typed && name.startsWith(typed)) : [];
      for (const [, name] of begun.slice(0, 8)) offer(form.reference(name), at, false, [], { label: name });
      return cardKeys.filter(([name]) => name && typed.startsWith(name)).map(([name]) => at + name.length);
    }

    /** `outer` is how the phrase around it goes on, without which an opening such as "Your" would say nothing. */
    function endsOfSlot(slot, from, isTight, outer = []) {
      const place = `${slot} ${from} ${isTight}`;
      if (!known.has(place)) {
        known.set(place, []);
        const ends = slots.get(slot).flatMap((parts) => {
          const step = (starts, part, index) => {
            const [tight, rest] = [
              index ? part.isTight : isTight,
              index + 1 < parts.length ? parts.slice(index + 1) : outer,
            ];
            return [...new Set(starts.flatMap((at) => endsOf(part, at, tight, rest)))];
          };
          return parts.reduce(step, [from]);
        });
        known.set(place, [...new Set(ends)]);
      }
      return known.get(place);
    }

    if (!slots.has("sentence") || sentence.length > LONGEST_SENTENCE) return { offers, isWhole: false };
    return { isWhole: endsOfSlot("sentence", 0, false).includes(key.trimEnd().length), offers };
  }

  /** A name that the brackets cannot hold is given by its card's id. */
  const reference = (name) => `[[${/[|[\]]/.test(name) ? form.cardId(name) : name}]]`;

  Object.assign(form, { follow, reference, hasPhrasebook: slots.has("sentence") });
})();
