// Joins the form's controls to the draft, the preview and the ways of sending.
(() => {
  "use strict";
  const { form, write, element } = window.cardwright;
  const part = (name) => document.getElementById(`cw-${name}`);
  const live = form.Live.ifServed(showFindings);
  let sheet, card, discarded;
  /** A field is not scolded for being empty until its writer tries to send the card. */
  let hasTried = false;

  function start(draft, picture = new form.Picture(draft.picture)) {
    const usual = write.types.reduce((best, each) => (each.cards > best.cards ? each : best));
    const type = write.types.find(({ id }) => id === draft.type) ?? usual;
    sheet = new form.Sheet(type, draft, picture);
    for (const [name, fields] of Object.entries(sheet.parts))
      part(name).replaceChildren(...fields.map(({ root }) => root));
    part("picture").replaceChildren(picture.root, picture.more);
    for (const radio of part("types").querySelectorAll("input")) radio.checked = radio.value === type.id;
    part("types")
      .querySelector("p")
      .replaceChildren(...form.withCode(type.description));
    refresh();
  }

  function refresh() {
    card = sheet.read();
    part("words").replaceChildren(...form.wordsOf(card, sheet.type));
    part("path").textContent = card.path;
    part("yaml").textContent = card.yaml.text;
    Object.assign(part("download"), { href: form.fileOf(card), download: `${card.id}.yaml` });
    part("steps").replaceChildren(...form.stepsFor(card));
    part("issue").replaceChildren(...form.issue(card));
    part("said").textContent = "";
    live?.ask(card, (path) => sheet.find(path));
    showFindings();
  }

  /** The form's own, and the linter's where the form has said nothing, since it would say the same again. */
  function findings() {
    const [fields, isIncomplete] = [sheet.everyField, card.problems.some(({ isMissing }) => isMissing)];
    const isNews = ({ field, rule }) =>
      !card.problems.some((each) => each.field === field) && !(isIncomplete && rule === "missing-field");
    return [...card.problems, ...(live?.findings.filter((each) => fields.includes(each.field) && isNews(each)) ?? [])];
  }

  function showFindings() {
    const all = findings();
    for (const field of sheet.everyField)
      field.show(all.filter((each) => each.field === field && (hasTried || !each.isMissing)));
    const item = ({ field, message, isWarning }) => {
      const name = field === sheet.fields ? [] : [form.chip(() => field.focus(), field.title), ": "];
      return element("li", { className: isWarning ? "cw-warning" : "" }, ...name, ...form.withCode(message));
    };
    const errors = all.filter(({ isWarning }) => !isWarning);
    const sound =
      live?.state === "checked" ? "Cardwright finds nothing wrong with this card." : "Every field is in order.";
    const verdict = errors.length
      ? "Before you send it:"
      : all.length
        ? "It can be sent, but look at this first:"
        : sound;
    const list = all.length ? [element("ul", {}, ...all.map(item))] : [];
    part("verdict").replaceChildren(element("p", {}, verdict), ...list);
    part("verdict").className = !errors.length ? "cw-sound" : hasTried ? "cw-unsound" : "";
    part("anyway").hidden = !hasTried || !errors.length || errors.some(({ isBinding }) => isBinding);
    if (live) showFace();
  }

  function showFace() {
    if (live.face && part("true-face").src !== live.face) part("true-face").src = live.face;
    [part("true-face").hidden, part("words").hidden] = [!live.face, Boolean(live.face)];
    part("preview").dataset.state = live.state;
    if (part("caption").dataset.said !== live.caption) part("caption").replaceChildren(...form.withCode(live.caption));
    part("caption").dataset.said = live.caption;
  }

  /** The wiki may be older than the game, so all but a picture's credit and consent can be overruled. */
  function maySend() {
    const errors = findings().filter(({ isWarning }) => !isWarning);
    if (!errors.length || (!part("anyway").hidden && part("anyway").control.checked)) return true;
    hasTried = true;
    showFindings();
    part("verdict").focus();
    return false;
  }

  async function copy(text) {
    const isCopied = await form.copy(text);
    if (!isCopied) getSelection().selectAllChildren(part("yaml"));
    part("said").textContent = isCopied
      ? "Copied."
      : "This browser would not copy it. The text is selected for you to copy.";
  }

  /** Returns what it replaced. */
  function restart({ draft, bytes }) {
    const replaced = { draft: sheet.draft, bytes: sheet.picture.file?.bytes };
    hasTried = part("anyway").control.checked = false;
    if (live) live.face = "";
    start(draft);
    form.saveDraft(sheet.draft);
    sheet.picture.take(bytes);
    return replaced;
  }

  function typeButton({ id, name, sample }) {
    const image = sample ? [element("img", { src: form.gameFile(`thumbnails/${sample}.webp`), alt: "" })] : [];
    return element(
      "label",
      {},
      ...image,
      element("span", {}, element("input", { type: "radio", name: "type", value: id }), name),
    );
  }

  part("types")
    .querySelector("div")
    .append(...write.types.map(typeButton));
  part("form").onsubmit = (event) => event.preventDefault();
  part("form").oninput = ({ target }) => {
    if (part("types").contains(target)) start({ ...sheet.draft, type: target.value }, sheet.picture);
    else refresh();
    form.saveDraft(sheet.draft);
  };
  part("download").dataset.sends = "card";
  part("send").onclick = (event) => {
    const { sends, copies } = event.target.closest("a")?.dataset ?? {};
    if (sends && !maySend()) event.preventDefault();
    else if (copies) copy(copies);
  };
  part("copy").onclick = () => maySend() && copy(card.yaml.text);
  part("restart").onclick = () => {
    const { type, set, newSet, fields } = sheet.draft;
    const replaced = restart({ draft: { type, set, newSet, fields: { author: fields.author } } });
    // A second press must not put an empty form in place of the draft that can be brought back.
    if (!discarded || replaced.bytes || !form.same(replaced.draft, sheet.draft)) discarded = replaced;
    part("undo").hidden = false;
    sheet.find(["name"]).focus();
  };
  part("undo").onclick = () => {
    discarded = restart(discarded);
    sheet.find(["name"]).focus();
  };

  start(form.loadDraft());
  const { picture } = sheet;
  form.loadPicture().then((bytes) => bytes && !picture.file && picture === sheet.picture && picture.take(bytes));
  part("write").hidden = false;
  part("no-form").remove();
})();
