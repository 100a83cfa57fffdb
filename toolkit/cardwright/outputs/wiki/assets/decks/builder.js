// The gallery's deck builder: the buttons on each card, and the panel that shows the deck. The address holds the deck.
(() => {
  "use strict";
  const { element, part, say, gameFile, copy, fileLink, repositoryLink, fitsInLink, dealer } = window.cardwright;
  const { Deck, decks, deckRules: rules, gallery } = window.cardwright;
  const { places, nameOf, slotsFor } = decks;
  const KEY = `cardwright deck ${new URL(gameFile("gallery")).pathname}`;
  const isAsked = () => /^#deck(&|$)/.test(location.hash);
  let deck = new Deck();
  /** What this tab last stored. Anything else there is another deck, which is set aside before it is written over. */
  let own;
  let onFilter = () => {};

  function stored(key, value) {
    try {
      return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
    } catch {
      return null;
    }
  }

  const earlier = () => (stored(`${KEY} earlier`) ?? "").split("\n").filter(Boolean);

  function save() {
    const last = stored(KEY);
    if (last && last !== own && !new Deck(last).isEmpty) stored(`${KEY} earlier`, [...new Set([last, ...earlier()])].slice(0, 20).join("\n"));
    stored(KEY, (own = deck.link));
    history.replaceState(history.state, "", `#${own}`);
  }

  function open(link) {
    [deck, own] = [new Deck(link), link === stored(KEY) ? link : undefined];
    for (const name of Object.keys(deck.about)) part(`deck-${name}`).value = deck.about[name];
    part("hand").replaceChildren();
  }

  function changed() {
    const wasFiltered = filterKey;
    save();
    show();
    if (filterKey !== wasFiltered) onFilter();
  }

  /** A minus, the number of copies, and a plus. */
  function stepper(id, copies, step, where) {
    const button = (sign, by, words) =>
      element("button", { type: "button", id: `cw-${where}-${words}-${id}`, ariaLabel: say(words, { name: nameOf(id) }), onclick: () => (step(by), changed()) }, sign);
    return element("div", { className: "cw-stepper" }, button("−", -1, "remove"), element("b", {}, String(copies)), button("+", 1, "add"));
  }

  /** For the card at this place in the gallery. */
  function controlsFor(place) {
    const id = rules.ids[place];
    if (!slotsFor(id).length) return "";
    const made = stepper(id, deck.copiesOf(id), (by) => deck[by > 0 ? "add" : "remove"](id, part("deck-slot").value), "card");
    made.dataset.card = id;
    return made;
  }

  function slotList(slot) {
    const row = ([id, copies]) => {
      const name = places.has(id) ? element("a", { href: gallery.pages[places.get(id)] }, nameOf(id)) : id;
      return element("li", {}, stepper(id, copies, (by) => deck.change(slot, id, by), `slot-${slot.id}`), name);
    };
    const cards = [...deck.held.get(slot)].sort(([a], [b]) => places.get(a) - places.get(b));
    return element("div", {}, element("strong", {}, sizeOf(slot)), element("ul", {}, ...cards.map(row)));
  }

  function sizeOf(slot) {
    const { title, least, most } = slot;
    return `${title} ${deck.size(slot)}/${least === most ? least : most === null ? `${least}+` : `${least}–${most}`}`;
  }

  let filterKey = "";

  function show() {
    const [problems, focused] = [[...deck.problems()], document.activeElement?.id];
    const isOn = document.body.classList.toggle("cw-building", isAsked());
    [part("builder").hidden, part("build").ariaPressed] = [!isOn, String(isOn)];
    const broken = problems.filter(({ rule }) => rule !== "deck-size");
    part("deck-size").textContent = rules.slots.map(sizeOf).join(" · ");
    part("deck-state").textContent = broken[0]?.message ?? (problems.length ? "" : say("legal"));
    part("deck-state").className = broken.length ? "cw-illegal" : "";
    const unchecked = rules.limits.filter(({ ids }) => !ids).map((limit) => say("unchecked", limit));
    part("deck-problems").replaceChildren(...[...problems.map(({ message }) => message), ...unchecked].map((each) => element("li", {}, each)));
    part("deck-cards").replaceChildren(...rules.slots.map(slotList));
    for (const each of document.querySelectorAll("[data-card] b")) each.textContent = deck.copiesOf(each.parentNode.dataset.card);
    if (focused?.startsWith("cw-slot-")) (document.getElementById(focused) ?? part("deck-cards")).focus();
    part("deck-said").textContent = "";
    showSending(problems);
    showEarlier();
    filterKey = isOn && part("deck-only").checked ? rules.ids.filter(deck.admits).join() : "";
  }

  function showSending(problems) {
    const { path, text } = deck.file;
    const title = say("issue-title", deck.about).slice(0, 200);
    const links = {
      download: [fileLink(text)],
      request: [{ filename: path, value: text }, { filename: path }].map((query) => repositoryLink(rules.repository, `new/${rules.branch}`, query)),
      issue: [{ title, body: `\`${path}\`\n\n~~~~yaml\n${text}~~~~\n` }, { title }].map((query) => repositoryLink(rules.repository, "issues/new", query)),
    };
    for (const [name, [whole, short]] of Object.entries(links)) {
      const [link, isTooLong] = [part(`deck-${name}`), short && !fitsInLink(whole)];
      if (!link) continue;
      link.href = isTooLong ? short : whole;
      link.onclick = (event) => {
        const refusal = !deck.about.name.trim() ? "needs-name" : problems.length && name !== "download" ? "not-legal" : "";
        if (refusal) (event.preventDefault(), (part("deck-said").textContent = say(refusal)));
        else if (isTooLong) copied(text, "too-long");
      };
    }
    [part("deck-download").download, part("deck-path").textContent] = [path.split("/").at(-1), path];
  }

  function showEarlier() {
    const links = [...new Set([stored(KEY) ?? "", ...earlier()])].filter((link) => link !== deck.link && !new Deck(link).isEmpty);
    const option = (link) => new Option(`${new Deck(link).about.name || say("unnamed")} (${rules.slots.map(new Deck(link).size).join(", ")})`, link);
    part("deck-earlier").replaceChildren(part("deck-earlier").options[0], ...links.map(option));
    part("deck-earlier").hidden = !links.length;
    part("deck-earlier").selectedIndex = 0;
  }

  async function copied(text, words = "copied") {
    part("deck-said").textContent = (await copy(text)) ? say(words) : `${say("not-copied")} ${text}`;
  }

  function follow() {
    if (isAsked()) open(location.hash === "#deck" ? (stored(KEY) ?? "") : location.hash.slice(1));
    show();
    onFilter();
  }

  /** `refresh` is called when other cards are admitted. */
  function start(refresh) {
    const isShared = (slot) => rules.slots.some((other) => other !== slot && other.types.some((type) => slot.types.includes(type)));
    part("deck-slot").append(...rules.slots.filter(isShared).map(({ id, title }) => new Option(title, id)));
    part("deck-slot").parentNode.hidden = !rules.slots.some(isShared);
    for (const name of Object.keys(deck.about)) part(`deck-${name}`).oninput = ({ target }) => ((deck.about[name] = target.value), changed());
    part("build").onclick = () => {
      history.replaceState(history.state, "", isAsked() ? location.pathname + location.search : "#deck");
      follow();
    };
    part("deck-only").onchange = () => (show(), onFilter());
    part("deck-link").onclick = () => copied(new URL(`${location.pathname}#${deck.link}`, location).href);
    part("deck-list").onclick = () => copied(deck.list);
    part("deck-new").onclick = () => (open(""), (own = undefined), changed());
    part("deck-earlier").onchange = ({ target }) => (open(target.value), changed(), part("deck-name").focus());
    const library = () => {
      const largest = rules.slots.reduce((a, b) => (b.least > a.least ? b : a));
      return [...deck.held.get(largest)].flatMap(([id, copies]) => (places.has(id) ? Array(copies).fill(id) : []));
    };
    dealer(library, (id) => element("img", { src: gameFile(`thumbnails/${gallery.faces[places.get(id)]}.webp`), alt: nameOf(id) }));
    addEventListener("hashchange", follow);
    follow();
    onFilter = refresh;
  }

  /** A test of the card at a place in the gallery. */
  function filter() {
    const admits = isAsked() && part("deck-only").checked && deck.admits;
    return (place) => !admits || admits(rules.ids[place]);
  }

  window.cardwright.builder = { start, controlsFor, filter };
})();
