// Joins the form's controls to the draft, the preview and the ways of sending.
(async () => {
  "use strict";
  const { form, write, element, part, say } = window.cardwright;
  const asked = new URLSearchParams(location.search);
  const [corrected, model] = ["card", "like"].map((name) => (form.originalOf(asked.get(name)) ? asked.get(name) : ""));
  const stored = new form.OpenDraft(corrected);
  const preview = new form.Preview(show);
  let sheet, card;
  let hasTried = false;

  function build(draft, picture) {
    const usual = write.types.reduce((best, each) => (each.cards > best.cards ? each : best));
    const type = write.types.find(({ id }) => id === draft.type) ?? usual;
    sheet = new form.Sheet(type, draft, picture);
    for (const [name, fields] of Object.entries(sheet.parts))
      part(name).replaceChildren(...fields.map(({ root }) => root));
    part("picture").replaceChildren(picture.root, picture.more);
    for (const radio of part("types").querySelectorAll("input")) radio.checked = radio.value === type.id;
    part("types").querySelector("p").replaceChildren(...form.withCode(type.description));
    refresh();
  }

  async function start(given) {
    const draft = form.withSavedCard(given);
    const original = form.originalOf(draft.card);
    hasTried = part("anyway").control.checked = false;
    preview.clear();
    part("before").hidden = part("correction").hidden = !original;
    if (original) part("before").querySelector("img").src = form.gameFile(`faces/${draft.card}.svg`);
    document.querySelector("article h1").firstChild.data = original
      ? say("correct", { name: original.fields.name })
      : say("write");
    const picture = new form.Picture(draft.picture, original);
    build(draft, picture);
    form.showDrafts(stored.key, (key) => start(stored.open(key) ?? {}).then(focusName));
    await picture.restore();
  }

  const focusName = () => sheet.find(["name"]).focus();

  function refresh() {
    card = sheet.read();
    part("said").textContent = "";
    preview.ask(card, sheet);
    show();
  }

  const findings = () => [
    ...card.problems,
    ...preview.findings.filter(({ field, isMissing }) => {
      return sheet.everyField.includes(field) && !(isMissing && card.problems.some((each) => each.field === field));
    }),
  ];

  function show() {
    const { text, changes } = preview.answer ?? form.plainFile(card);
    // Without its private fields, the text must not take the place of the card's file.
    Object.assign(card, { text: card.original?.isWhole === false ? "" : text, changes });
    form.showSending(card);
    form.showFindings(sheet, findings(), preview.state, hasTried);
    part("preview").dataset.state = preview.state;
    if (part("caption").textContent !== preview.caption) part("caption").textContent = preview.caption;
  }

  /** The wiki may be older than the game, so all but a picture's credit and consent can be overruled. */
  function maySend() {
    const errors = findings().filter(({ isWarning }) => !isWarning);
    if (!errors.length || (!part("anyway").hidden && part("anyway").control.checked)) return true;
    hasTried = true;
    show();
    part("verdict").focus();
    return false;
  }

  async function copy(text, status = part("said"), words = "copied") {
    const isCopied = await window.cardwright.copy(text);
    status.textContent = isCopied ? say(words) : `${say("not-copied")} ${text}`;
  }

  const save = () => (part("unsaved").hidden = stored.save(sheet.draft));

  /** One in a link; this tab's own; or else the newest for this purpose that no other tab has open. */
  async function firstDraft() {
    const given = form.linkedDraft() ?? (model && form.draftLike(model));
    if (given) {
      history.replaceState(null, "", corrected ? location.search : location.pathname);
      stored.open();
      stored.save(given);
      return given;
    }
    const [newest] = form.allDrafts().find(([, draft]) => (draft.card ?? "") === corrected) ?? [];
    const key = stored.lastKey ?? (newest && (await form.OpenDraft.isFree(newest)) ? newest : undefined);
    return stored.open(key) ?? (corrected ? form.correctionOf(corrected) : {});
  }

  function typeButton({ id, name, sample }) {
    const image = sample ? [element("img", { src: form.gameFile(`thumbnails/${sample}.webp`), alt: "" })] : [];
    const choice = element("span", {}, element("input", { type: "radio", name: "type", value: id }), name);
    return element("label", {}, ...image, choice);
  }

  part("types").querySelector("div").append(...write.types.map(typeButton));
  part("form").onsubmit = (event) => event.preventDefault();
  part("form").oninput = ({ target }) => {
    if (part("types").contains(target)) build({ ...sheet.draft, type: target.value }, sheet.picture);
    else refresh();
    save();
  };
  part("send").onclick = async (event) => {
    const control = event.target.closest("[data-sends]");
    if (!control) return;
    if (preview.state === "waiting" && form.checker.state === "ready") {
      // The file on the page is a key or two behind.
      event.preventDefault();
      await preview.drawn;
      part("send").querySelector(`[data-sends="${control.dataset.sends}"]`)?.click();
    } else if (control.dataset.sends !== "issue" && !maySend()) event.preventDefault();
    else if (control.dataset.copies) copy(control.dataset.copies);
  };
  part("share").onclick = () => copy(form.linkTo(sheet.draft), part("shared"), "link-copied");
  part("restart").onclick = async () => {
    const { card: id, type, set, newSet, fields } = sheet.draft;
    stored.open();
    await start(id ? form.correctionOf(id) : { type, set, newSet, fields: { author: fields.author } });
    part("drafts").open = true;
    focusName();
  };
  addEventListener("hashchange", async () => form.linkedDraft() && start(await firstDraft()));

  part("no-card").hidden = Boolean(corrected || model) || !(asked.has("card") || asked.has("like"));
  start(await firstDraft());
  form.checker.start(refresh);
  part("write").hidden = false;
  part("no-form").remove();
})();
