// Keeps Cardwright's answers about the card in step with the typing, and shows its face and its meaning.
(() => {
  "use strict";
  const { form, element, part, say } = window.cardwright;
  const { checker } = form;
  /** The rules take longer than a face, so they wait for a pause in the typing. */
  const PAUSE_MS = 350;
  const capital = (text) => text.replace(/^\p{Ll}(?!\S*(\/|\.\w))/u, (letter) => letter.toUpperCase());
  const sentence = (text) => (text ? capital(text) + (/[.!?]$/.test(text) ? "" : ".") : "");
  /** The form's user knows another card by its name, and not by its file. */
  const withNames = (text) =>
    text.replace(/\bcards\/\S+\/([^/\s]+)\.ya?ml/g, (path, id) => (form.originalOf(id) ? `“${form.originalOf(id).fields.name}”` : path));

  class Preview {
    /** `waiting`, `drawn` while the rules have yet to run, `checked`, or `unchecked`. */
    state = "waiting";
    /** Each with its `field` and `message`. */
    findings = [];
    /** The last one, which may be about the card as it was a few keys ago. */
    answer;
    /** Settles when `answer` is about the card as it is. */
    drawn = Promise.resolve();
    #turn = 0;
    #shownTurn = 0;
    #sentPicture;
    #framing = new form.Framing();

    constructor(onChange) {
      this.onChange = onChange;
    }

    /** For another draft. */
    clear() {
      [this.answer, this.findings, this.#shownTurn, part("true-face").hidden] = [undefined, [], ++this.#turn, true];
    }

    ask(card, sheet) {
      const turn = ++this.#turn;
      this.state = ["loading", "ready"].includes(checker.state) ? "waiting" : "unchecked";
      checker.drop("check");
      if (checker.state !== "ready") return;
      if (card.picture && card.picture.blob !== this.#sentPicture) {
        checker.ask("picture", { name: card.picture.name, blob: (this.#sentPicture = card.picture.blob) });
      }
      const { id, path, fields, before, comments } = card;
      const picture = card.picture && `${card.folder}/${card.picture.name}`;
      const draft = { id, path, fields, before, comments, picture, private: sheet.type.private };
      this.drawn = checker.ask("preview", draft).then((answer) => this.#drew(answer, turn, sheet));
    }

    #drew(answer, turn, sheet) {
      if (answer === undefined || turn < this.#shownTurn) return;
      // An answer about an earlier key is shown too, or the face would stand still until the typing stops.
      [this.answer, this.#shownTurn] = [answer ?? undefined, turn];
      if (answer?.face) showFace(part("true-face"), answer.face);
      this.#framing.show(sheet.picture, answer?.window);
      part("meanings").replaceChildren(...(answer?.meanings ?? []).map(meaningOf));
      part("meaning").hidden = !answer?.meanings.length;
      if (turn !== this.#turn) return;
      // This answer has none of the rules' findings, which would blink off and on at every letter.
      const kept = this.findings.filter(({ isFromRules }) => isFromRules).map((each) => ({ ...each, offers: [] }));
      this.#take(answer && [...answer.findings.map((each) => placed(each, sheet)), ...kept], "drawn");
      if (answer) setTimeout(() => turn === this.#turn && this.#check(answer, turn, sheet), PAUSE_MS);
    }

    async #check({ file, findings: quick }, turn, sheet) {
      const found = await checker.ask("check", file);
      if (turn !== this.#turn) return;
      const isFromRules = ({ message }) => !quick.some((each) => each.message === message);
      this.#take(found?.map((each) => ({ ...placed(each, sheet), isFromRules: isFromRules(each) })), "checked");
    }

    #take(findings, state) {
      [this.findings, this.state] = findings ? [findings, state] : [[], "unchecked"];
      this.onChange();
    }

    get caption() {
      if (this.state === "unchecked") return `${say(checker.state === "ready" ? "failed" : checker.state)} ${checker.reason ?? ""}`.trim();
      if (!this.answer) return say("loading");
      return say(!this.answer.face ? "no-face" : this.answer.hasStandIns ? "stand-ins" : "true-face");
    }
  }

  function placed({ rule, severity, path, message, hint, field, typed, offers }, sheet) {
    const control = field ? sheet.find(field) : path.includes(".y") ? sheet.fields : sheet.picture;
    const isMissing = rule === "missing-field" && field && control !== sheet.fields;
    const words = [field ? message : `${path}: ${message}`, hint].map((each) => sentence(withNames(each)));
    const said = words.join(" ").trim();
    const isAsChecked = control.input?.type.startsWith("text") && form.tidy(control.input.value) === typed;
    return {
      rule,
      field: control,
      message: isMissing ? say("fill-in") : said,
      isMissing,
      isWarning: severity !== "error",
      offers: isAsChecked ? offers : [],
    };
  }

  /** As a picture, in which nothing can act on the page. */
  function showFace(image, svg) {
    const earlier = image.src;
    Object.assign(image, { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), hidden: false });
    if (earlier) setTimeout(() => URL.revokeObjectURL(earlier), 5000);
  }

  const partOf = ({ text, parts }) =>
    element("li", {}, ...form.withCode(text), ...(parts.length ? [element("ul", {}, ...parts.map(partOf))] : []));

  function meaningOf({ text, parts }) {
    const meant = parts.length ? parts.map(partOf) : [element("li", {}, say("not-understood"))];
    return element("div", {}, element("q", {}, text), element("ul", {}, ...meant));
  }

  Object.assign(form, { Preview });
})();
