// Under `cardwright serve`, asks for the card's true face and for the linter's findings.
(() => {
  "use strict";
  const { form, write } = window.cardwright;
  const PAUSE_MS = 250;

  const sentence = (text) => (text ? text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".") : "");

  class Live {
    /** The last answer's, each with its `field`, `message` and `rule`. */
    findings = [];
    /** The last good one, which stays while the card has a mistake. */
    face = "";
    /** `waiting`, `drawn` while the linter works, `checked`, or `lost`. */
    state = "waiting";
    isFaceCurrent = false;
    #asked;
    #timer;
    #request;

    constructor(address, onAnswer) {
      Object.assign(this, { address: new URL(`${address}preview`, location), onAnswer });
    }

    /** Null on a static site. */
    static ifServed(onAnswer) {
      const address = document.querySelector("meta[name=cardwright-serve]")?.content;
      return address ? new Live(address, onAnswer) : null;
    }

    /** `find` gives the control at a path. It is asked at once, since the entries may move before the answer comes. */
    ask(card, find) {
      const fields = [find([]), ...card.yaml.paths.map(find)];
      const asked = [card.path, card.yaml.text, card.picture?.address, ...fields];
      if (asked.length === this.#asked?.length && asked.every((each, at) => each === this.#asked[at])) return;
      [this.#asked, this.state] = [asked, "waiting"];
      clearTimeout(this.#timer);
      this.#request?.abort();
      const { signal } = (this.#request = new AbortController());
      this.#timer = setTimeout(() => this.#converse(card, fields, signal), PAUSE_MS);
    }

    async #converse(card, fields, signal) {
      const picture = card.picture ? { name: card.picture.name, data: card.picture.address.split(",")[1] } : null;
      const question = { game: write.game, set: card.set, id: card.id, yaml: card.yaml.text, picture };
      for (const lint of [false, true]) {
        const answer = await this.#post({ ...question, lint }, signal);
        if (signal.aborted) return;
        if (answer) this.#take(answer, lint, card, fields);
        else [this.state, this.findings, this.#asked] = ["lost", [], undefined];
        this.onAnswer();
        if (this.state !== "drawn") return;
      }
    }

    async #post(question, signal) {
      try {
        const headers = { "Content-Type": "application/json" };
        const response = await fetch(this.address, { method: "POST", headers, body: JSON.stringify(question), signal });
        return response.ok ? await response.json() : null;
      } catch {
        return null;
      }
    }

    #take({ face, diagnostics, complete }, lint, card, fields) {
      const findings = diagnostics.map(({ rule, severity, path, line, message, hint }) => {
        const isOwn = path === card.path;
        const said = [isOwn ? sentence(message) : `${path}: ${message}.`, sentence(hint)].filter(Boolean).join(" ");
        return {
          rule,
          field: (isOwn && fields[line]) || fields[0],
          message: said,
          isWarning: severity !== "error" || !isOwn,
        };
      });
      this.state = lint || complete ? "checked" : "drawn";
      // The quick answer has none of the linter's warnings, which would blink off and on at every letter.
      const isRepeated = (old) => findings.some(({ rule, field }) => rule === old.rule && field === old.field);
      const kept = this.state === "drawn" ? this.findings.filter((old) => old.isWarning && !isRepeated(old)) : [];
      this.findings = [...findings, ...kept];
      this.isFaceCurrent = Boolean(face?.startsWith("data:image/")) || (lint && this.isFaceCurrent);
      if (face?.startsWith("data:image/")) this.face = face;
    }

    get caption() {
      if (this.state === "lost") return "Cardwright did not answer. Is `cardwright serve` still running?";
      if (!this.face) return "This shows the words alone. The true face appears once the card has all that it needs.";
      if (!this.isFaceCurrent)
        return "This is the last face that could be drawn. It catches up once the card is right.";
      return "This is the card as it will be printed.";
    }
  }

  Object.assign(form, { Live });
})();
