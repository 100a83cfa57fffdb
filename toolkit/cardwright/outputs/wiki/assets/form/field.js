// What every control has: a label, a line about it, and a place for what is wrong with it.
(() => {
  "use strict";
  const { form, element } = window.cardwright;
  let made = 0;

  /** Messages put names and values in `backticks`. */
  const withCode = (text) => text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));

  /**
   * A kind of control adds `typed`, which is what a draft keeps, and `value`, which is what the file gets and is
   * undefined for nothing. `place` has the control's `title`, whether it `isRequired`, and the card's `type`.
   */
  class Field {
    constructor(schema, place, isSeveral = false) {
      Object.assign(this, { schema, place, title: place.title, id: `cw-field-${++made}` });
      const need = place.isRequired ? [element("small", { ariaHidden: "true" }, " required")] : [];
      this.label = element(isSeveral ? "legend" : "label", isSeveral ? {} : { htmlFor: this.id }, place.title, ...need);
      const about = [schema.description, place.note].filter(Boolean).join(" ");
      this.about = element("p", { className: "cw-about", id: `${this.id}-about` }, ...withCode(about));
      this.findings = element("div", { className: "cw-findings", id: `${this.id}-findings`, ariaLive: "polite" });
      this.body = element("div", { className: "cw-control" });
      this.root = element(
        isSeveral ? "fieldset" : "div",
        { className: "cw-field" },
        this.label,
        this.body,
        this.findings,
      );
      if (isSeveral) this.label.after(this.about);
      else this.root.append(this.about);
      this.root.dataset.field = place.name ?? "";
    }

    /** Makes `input` the one that the label and the findings are of. */
    hold(input) {
      this.input = Object.assign(input, { id: this.id, name: this.place.name ?? "" });
      if (this.place.isRequired && input.type !== "checkbox") input.ariaRequired = "true";
      input.setAttribute("aria-describedby", `${this.findings.id} ${this.about.id}`);
      this.body.append(input);
    }

    /** Whether it is as its writer found it. An ability that has only its defaults is not written. */
    get isBlank() {
      return this.value === undefined || form.same(this.value, this.schema.default);
    }

    /** The innermost control that holds the value at this path. */
    find() {
      return this;
    }

    focus() {
      this.root.closest("details")?.toggleAttribute("open", true);
      (this.input ?? this.root.querySelector("input, select, textarea, button"))?.focus();
    }

    /** Each finding has a `message`, and may be a mere `isWarning` or have `offers`. Unchanged ones are not announced again. */
    show(findings) {
      const said = JSON.stringify(findings.map(({ message, isWarning, offers }) => [message, isWarning, offers]));
      if (said === this.said) return;
      this.said = said;
      const button = ({ label, text }) => form.chip(() => this.#retype(text), label);
      const line = ({ message, isWarning, offers = [] }) =>
        element("p", { className: isWarning ? "cw-warning" : "cw-error" }, ...withCode(message), ...offers.map(button));
      this.findings.replaceChildren(...findings.map(line));
      if (this.input) this.input.ariaInvalid = String(findings.some(({ isWarning }) => !isWarning));
    }

    #retype(text) {
      this.input.focus();
      this.input.select();
      // Unlike setting the value, this can be undone.
      if (!document.execCommand("insertText", false, text)) changed(Object.assign(this.input, { value: text }));
    }
  }

  /** For a change that no input reports itself. */
  const changed = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));

  Object.assign(form, { Field, withCode, changed });
})();
