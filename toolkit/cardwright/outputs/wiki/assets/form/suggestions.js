// What to offer at the caret: a card's name, an icon, a keyword, or the next words of a house sentence.
(() => {
  "use strict";
  const { form, write, fold, say } = window.cardwright;

  /** A name that the brackets cannot hold is given by its card's id. */
  const reference = (name) => `[[${/[|[\]]/.test(name) ? form.cardId(name) : name}]]`;
  const cardEdit = (start) => (name) => ({ label: name, start, text: `${reference(name)} ` });
  const iconEdit = (start) => (icon) => ({ label: icon.text, icon, start, text: `{${icon.id}}` });
  const keywordEdit =
    (start) =>
    ({ name, reminder }) => ({ label: name, more: ` ${reminder}`, start, text: `${name} ` });

  /** For the text before the caret: a `note`, and `edits`, each of whose `text` replaces all from its `start` on. */
  async function suggestionsFor(text, isRules) {
    const [card, icon] = [/\[\[([^[\]\n]*)$/, /(?<!\\)\{([\w-]*)$/].map((pattern) => text.match(pattern));
    if (card) return { note: say("type-a-name"), edits: form.cardsLike(card[1]).map(cardEdit(card.index)) };
    if (icon) {
      const icons = write.icons.filter(({ id }) => id.startsWith(icon[1].toLowerCase()));
      return { note: say("icons"), edits: icons.map(iconEdit(icon.index)) };
    }
    if (!isRules) return { note: "", edits: [] };
    const house = await inHouseWording(text);
    const word = text.match(/\p{L}{2,}$/u);
    if (house.edits.length || !word) return house;
    const begun = write.keywords.filter(({ name }) => name !== word[0] && fold(name).startsWith(fold(word[0])));
    return { note: house.note, edits: begun.map(keywordEdit(word.index)) };
  }

  async function inHouseWording(text) {
    const answer = write.hasPhrasebook && form.checker.state === "ready" && (await form.checker.ask("complete", text));
    if (!answer) return { note: "", edits: [] };
    const edits = answer.offers.map((offer) => ({ ...offer, start: text.length - offer.replaces.length }));
    if (answer.state === "whole") edits.unshift({ label: say("end-sentence"), start: text.trimEnd().length, text: ". " });
    const state = ["start", "ended"].includes(answer.state) ? answer.state : edits.length ? "goes-on" : "new";
    return { note: say(`sentence-${state}`), edits };
  }

  Object.assign(form, { suggestionsFor, iconEdit, keywordEdit });
})();
