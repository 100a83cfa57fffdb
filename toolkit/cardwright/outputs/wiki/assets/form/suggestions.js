// What to offer at the caret: the next words of a house sentence, a card's name, an icon or a keyword.
(() => {
  "use strict";
  const { form, write, fold } = window.cardwright;
  const wordPairs = new Map(write.wordPairs);
  const isEnglish = /^en\b/i.test(write.language);

  /** A stop ends a sentence, unless it is in a card's name or ends an abbreviation such as M.E.G. */
  function sentenceStart(text) {
    const ends = [...text.matchAll(/\[\[.*?\]\]|(?:\b\p{Lu}\.){2,}|([.!?]\s+|\n\s*)/gu)].filter((each) => each[1]);
    return ends.length ? ends.at(-1).index + ends.at(-1)[0].length : text.length - text.trimStart().length;
  }

  /** How often the game's cards go on like this. */
  function usualness(before, text) {
    const words = (part) =>
      (part.toLowerCase().match(/[-+]?[\p{L}\d]+|[.,:]/gu) ?? []).map((word) => (word === "an" ? "a" : word));
    const run = [words(before).at(-1) ?? ".", ...words(text).slice(0, 3)];
    return run.length > 1 ? Math.min(...run.slice(1).map((word, at) => wordPairs.get(`${run[at]} ${word}`) ?? 0)) : 0;
  }

  function articleFor(text) {
    const isVowel = /^[AEFHILMNORSX][.A-Z]/.test(text) || /^(?!uni|use|one|eu)[aeiou]|^8/i.test(text);
    return isVowel ? "n" : "";
  }

  /** An offer of the phrasebook's as an edit of the text, with its capital, its spaces and its `a` or `an`. */
  function editOf(offer, sentence, opening) {
    const before = sentence.slice(0, offer.start).trimEnd();
    const text = before ? offer.text : offer.text[0].toUpperCase() + offer.text.slice(1);
    const article = isEnglish && text !== "[[" && before.match(/(?<=(?:^|\s)a)n?$/i);
    const start = article ? article.index : before.length;
    const lead = (article ? articleFor(offer.label ?? text) : "") + (before && !offer.isTight ? " " : "");
    const isOpen = text === "[[" || offer.rest[0]?.isTight;
    const shown = (part) =>
      (part.isTight ? "" : " ") + (part.slot ? `‹${part.slot.replace(/[-_]/g, " ")}›` : part.text);
    // Of "a random", only the second word is news to someone who has typed the first.
    const done = sentence.slice(offer.start).match(/\S+\s+/g) ?? [];
    const news = text.split(" ").slice(done.length).join(" ");
    return {
      label: offer.label ?? news.replace("~", "this card’s name"),
      more: offer.rest.map(shown).join(""),
      start: opening + start,
      text: lead + text + (isOpen ? "" : " "),
      rank: usualness(`${before} ${done.join("")}`, news),
    };
  }

  const cardEdit = (start) => (name) => ({ label: name, start, text: `${form.reference(name)} ` });
  const iconEdit = (start) => (icon) => ({ label: icon.text, icon, start, text: `{${icon.id}}` });
  const keywordEdit =
    (start) =>
    ({ name, reminder }) => ({ label: name, more: ` ${reminder}`, start, text: `${name} ` });

  /** For the text before the caret: a `note`, and `edits`, each of whose `text` replaces all from its `start` on. */
  function suggestionsFor(text, isRules) {
    const [card, icon] = [/\[\[([^[\]\n]*)$/, /(?<!\\)\{([\w-]*)$/].map((pattern) => text.match(pattern));
    if (card) return { note: "Type part of a card’s name:", edits: form.cardsLike(card[1]).map(cardEdit(card.index)) };
    if (icon) {
      const icons = write.icons.filter(({ id }) => id.startsWith(icon[1].toLowerCase()));
      return { note: "Icons:", edits: icons.map(iconEdit(icon.index)) };
    }
    if (!isRules) return { note: "", edits: [] };
    const house = form.hasPhrasebook ? inHouseWording(text) : { note: "", edits: [] };
    const word = text.match(/\p{L}{2,}$/u);
    if (house.edits.length || !word) return house;
    const begun = write.keywords.filter(({ name }) => name !== word[0] && fold(name).startsWith(fold(word[0])));
    return { note: house.note, edits: begun.map(keywordEdit(word.index)) };
  }

  function inHouseWording(text) {
    const opening = sentenceStart(text);
    const sentence = text.slice(opening);
    if (/[.!?]$/.test(sentence) && form.follow(sentence.slice(0, -1)).isWhole) {
      return {
        ...inHouseWording(`${text} `),
        note: "That sentence is in house wording. Add another, if you like:",
        lead: " ",
      };
    }
    const { offers, isWhole } = form.follow(sentence);
    const byLabel = new Map();
    for (const edit of offers.map((offer) => editOf(offer, sentence, opening))) {
      if (!byLabel.has(edit.label)) byLabel.set(edit.label, edit);
    }
    const edits = [...byLabel.values()].sort((a, b) => b.rank - a.rank);
    if (isWhole) edits.unshift({ label: "End the sentence", start: text.trimEnd().length, text: ". " });
    if (!sentence) return { note: "Type your own words, or start a house sentence:", edits };
    return { note: edits.length ? "House wording goes on:" : "This is a new sentence, which is welcome too.", edits };
  }

  Object.assign(form, { suggestionsFor, iconEdit, keywordEdit });
})();
