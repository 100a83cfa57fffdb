// Joins the gallery's controls to its state, which lives in the page's address.
(() => {
  "use strict";
  const { translated, element, parse, compile, withTerm, facets, Catalogue, QueryError, Results, gallery, builder } = window.cardwright;
  const { part, finder, lettersOf } = window.cardwright;

  const catalogue = new Catalogue(gallery);
  const given = new URLSearchParams(location.search);
  const state = {
    sort: catalogue.field(given.get("sort") ?? "")?.id ?? "",
    isReversed: given.get("order") === "desc",
    view: given.get("view") === "table" ? "table" : "grid",
  };
  /** The last query that made sense. Its cards stay in sight while the next is half typed. */
  let good = { query: "", tree: parse(""), test: () => true };
  let found = [];

  const folder = new URL(".", part("scripts").querySelector("a").href);
  const results = new Results(part("results"), part("more"), catalogue, folder, (field) => {
    change({ sort: field.id, isReversed: field.id === (state.sort || "name") && !state.isReversed });
    part(`by-${field.id}`).focus();
  });
  const showFacets = facets(part("facets"), catalogue, (field, operator, values) => {
    search(withTerm(good.query, catalogue, field, operator, values));
  });

  function read(query) {
    try {
      const tree = parse(query);
      good = { query, tree, test: compile(tree, catalogue) };
      part("problem").replaceChildren();
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      const mark = element("mark", {}, query.slice(error.start, error.end));
      const marked = element("code", {}, query.slice(0, error.start), mark, query.slice(error.end));
      part("problem").replaceChildren(marked, " ", error.message);
    }
    part("query").ariaInvalid = String(good.query !== query);
  }

  function find() {
    const ordered = catalogue.ordered(catalogue.field(state.sort || "name"), state.isReversed);
    const cards = ordered.filter(good.test).filter(builder?.filter() ?? (() => true));
    const words = good.tree.parts.filter((each) => each.kind === "words");
    if (state.sort || !words.length) return cards;
    // Someone who types a name wants that card before those that mention it, and words together before words apart.
    const [texts, names] = [words.map(({ text }) => text), catalogue.field("name").folded];
    const [each, together] = [texts.map(finder), finder(texts.join(" "))];
    const rank = (card) => {
      const name = names[card][0];
      if (together(name)) return lettersOf(name) === lettersOf(texts.join("")) ? 0 : 1;
      return each.every((finds) => finds(name)) ? 2 : together(catalogue.printed[card]) ? 3 : 4;
    };
    const ranks = new Map(cards.map((card) => [card, rank(card)]));
    return cards.sort((a, b) => ranks.get(a) - ranks.get(b));
  }

  function show(least) {
    read(part("query").value);
    found = find();
    results.show(found, state, least);
    showFacets(good.tree, found);
    const [some, all] = [found, catalogue.cards].map((cards) => cards.length.toLocaleString(document.documentElement.lang || "en"));
    const number = some === all ? all : translated("{some} of {all}", { some, all });
    part("count").textContent = all === "1" ? translated("{number} card", { number }) : translated("{number} cards", { number });
    part("sort").value = state.sort;
    part("reverse").ariaPressed = String(state.isReversed);
    for (const view of ["grid", "table"]) part(view).ariaPressed = String(view === state.view);
    part("random").disabled = !found.length;
  }

  function remember() {
    const { sort, isReversed, view } = state;
    const pairs = { query: part("query").value, sort, order: isReversed && "desc", view: view === "table" && view };
    const address = new URL(location);
    address.search = new URLSearchParams(Object.entries(pairs).filter(([, value]) => value));
    try {
      const open = ["help", "facets"].filter((name) => part(name).open);
      history.replaceState({ shown: results.shown, top: scrollY, open }, "", address);
    } catch {
      // Safari refuses after very many changes in a short time. The next one catches up.
    }
  }

  function change(changes) {
    Object.assign(state, changes);
    show();
    remember();
  }

  function search(query) {
    part("query").value = query;
    change();
  }

  const sortable = catalogue.fields.filter((field) => field.isInTable || ["set", "number", state.sort].includes(field.id));
  part("sort").append(new Option(translated("Best match"), ""), ...sortable.map((field) => new Option(field.title, field.id)));
  part("sort").onchange = (event) => change({ sort: event.target.value });
  part("query").oninput = () => change();
  part("reverse").onclick = () => change({ isReversed: !state.isReversed });
  for (const view of ["grid", "table"]) part(view).onclick = () => change({ view });
  part("random").onclick = () => location.assign(catalogue.pages[found[Math.floor(Math.random() * found.length)]]);
  part("clear").onclick = () => search("");
  part("search").onsubmit = (event) => {
    event.preventDefault();
    part("results").querySelector("a")?.focus();
  };
  // So that going back from a card returns to the same place in a long list.
  part("results").onclick = remember;

  part("query").value = given.get("query") ?? "";
  // On a phone the filters lie above the cards, so a place in the list depends on whether they are open.
  const open = history.state?.open ?? (matchMedia("(width >= 60em)").matches ? ["facets"] : []);
  for (const name of ["help", "facets"]) part(name).open = open.includes(name);
  builder?.start(() => show(results.shown));
  part("search").hidden = part("browser").hidden = false;
  part("plain").remove();
  show(history.state?.shown);
  if (history.state?.top) scrollTo(0, history.state.top);
})();
