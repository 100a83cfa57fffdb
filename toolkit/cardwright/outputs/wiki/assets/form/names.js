// The names that a card can use, and an id for it that no other card has.
(() => {
  "use strict";
  const { form, write, fold } = window.cardwright;
  const LONGEST_ID = 48;
  /** set.yaml describes its folder, and Windows keeps the rest for devices. */
  const RESERVED = /^(set|con|prn|aux|nul|com\d|lpt\d)$/;
  const SPELT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i" };

  const nameKey = (name) => name.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim();
  const names = new Map(write.cards);
  const byName = new Map(write.cards.map(([id, name]) => [nameKey(name), id]));
  const takenIds = new Set([...names.keys(), ...write.formerIds].map((id) => id.toLowerCase()));

  const cardId = (name) => byName.get(nameKey(name)) ?? (names.has(name) ? name : undefined);

  /** The first few names that hold what was typed, those that start with it first. */
  function cardsLike(typed, most = 12) {
    const wanted = fold(typed);
    const holding = [...names.values()].filter((name) => fold(name).includes(wanted));
    const starts = (name) => fold(name).startsWith(wanted);
    return [...holding.filter(starts), ...holding.filter((name) => !starts(name))].slice(0, most);
  }

  /** Latin letters lose their accents. Those of other scripts stay, or nothing would be left of the name. */
  function slug(name, kind) {
    const plain = name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/([a-z])\p{M}+/gu, "$1")
      .normalize("NFC");
    const spelt = plain.replace(/['’`\p{M}]/gu, "").replace(/[ßæœøđðþłı]/g, (letter) => SPELT[letter]);
    const id = [...spelt.replace(/[^\p{L}\p{Nd}]+/gu, "-").replace(/^-/, "")]
      .slice(0, LONGEST_ID)
      .join("")
      .replace(/-$/, "");
    return !id ? `new-${kind}` : RESERVED.test(id) ? `${id}-${kind}` : id;
  }

  function unusedId(name) {
    const wanted = slug(name, "card");
    let id = wanted;
    for (let number = 2; takenIds.has(id); number++) id = `${wanted}-${number}`;
    return id;
  }

  /**
   * A new card's draft remembers the id that was free for it. Under `serve`, a card that now has that id and name was
   * saved from this very draft, which from then on is a correction of it.
   */
  function withSavedCard(draft) {
    const isServed = document.querySelector("meta[name=cardwright-serve]");
    const saved = isServed && !draft.card && form.originalOf(draft.freeId);
    if (saved && nameKey(saved.fields.name) === nameKey(String(draft.fields?.name))) return { ...draft, card: draft.freeId };
    return form.originalOf(draft.card) ? draft : { ...draft, card: undefined };
  }

  const keywordsFor = (type) => write.keywords.filter(({ types }) => !types || types.includes(type));

  /** The keyword that an entry such as `Shield 1` starts with, and what follows it. */
  function splitKeyword(entry) {
    const starts = ({ name }) => `${entry.toLowerCase()} `.startsWith(`${name.toLowerCase()} `);
    const [keyword] = write.keywords.filter(starts).sort((a, b) => b.name.length - a.name.length);
    return { keyword, rest: entry.slice(keyword?.name.length).trim() };
  }

  Object.assign(form, { cardId, withSavedCard, cardsLike, slug, unusedId, keywordsFor, splitKeyword });
})();
