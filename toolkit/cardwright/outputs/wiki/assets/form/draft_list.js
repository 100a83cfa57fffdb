// The list of the drafts that this browser holds.
(() => {
  "use strict";
  const { form, element, part, say } = window.cardwright;

  function row(key, draft, open, redraw) {
    const typed = typeof draft.fields?.name === "string" && draft.fields.name.trim();
    const name = typed || say("unnamed");
    const when = new Date(draft.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const remove = form.chip(() => {
      if (remove.dataset.isSure) (form.deleteDraft(key), redraw());
      else [remove.dataset.isSure, remove.textContent, remove.ariaLabel] = ["yes", say("delete-sure"), null];
    }, say("delete"));
    remove.ariaLabel = `${say("delete")}: ${name}`;
    const about = element("small", {}, draft.card ? `${say("a-correction")}, ${when}` : when);
    return element("li", {}, form.chip(() => open(key), name), " ", about, " ", remove);
  }

  /** `open` is told the key of the one that is chosen. */
  function showDrafts(ownKey, open) {
    const others = form.allDrafts().filter(([key]) => key !== ownKey);
    const redraw = () => (showDrafts(ownKey, open), part("restart").focus());
    part("drafts").hidden = !others.length;
    part("drafts").querySelector("span").textContent = others.length;
    part("drafts").querySelector("ul").replaceChildren(...others.map(([key, draft]) => row(key, draft, open, redraw)));
  }

  Object.assign(form, { showDrafts });
})();
