// Shows what is wrong with the card: beside each field, and all together above the ways of sending.
(() => {
  "use strict";
  const { form, element, part, say } = window.cardwright;

  function verdictOn(findings, state) {
    if (findings.some(({ isWarning }) => !isWarning)) return "has-errors";
    if (state === "unchecked") return "unchecked";
    if (state !== "checked") return form.checker.state === "loading" ? "not-yet-checked" : "checking";
    return findings.length ? "has-warnings" : "sound";
  }

  /** A field is not scolded for being empty until its writer `hasTried` to send the card. */
  function showFindings(sheet, findings, state, hasTried) {
    for (const field of sheet.everyField) {
      field.show(findings.filter((each) => each.field === field && (hasTried || !each.isMissing)));
    }
    const item = ({ field, message, isWarning }) => {
      const name = field === sheet.fields ? [] : [form.chip(() => field.focus(), field.title), ": "];
      return element("li", { className: isWarning ? "cw-warning" : "" }, ...name, ...form.withCode(message));
    };
    const [verdict, errors] = [verdictOn(findings, state), findings.filter(({ isWarning }) => !isWarning)];
    const said = JSON.stringify([verdict, findings.map(({ field, message }) => [field.id, message])]);
    if (part("verdict").dataset.said !== said) {
      const list = findings.length ? [element("ul", {}, ...findings.map(item))] : [];
      part("verdict").replaceChildren(element("p", {}, say(verdict)), ...list);
      part("verdict").dataset.said = said;
    }
    const isSound = ["sound", "has-warnings"].includes(verdict);
    part("verdict").className = isSound ? "cw-sound" : hasTried && errors.length ? "cw-unsound" : "";
    part("anyway").hidden = !hasTried || !errors.length || errors.some(({ isBinding }) => isBinding);
  }

  Object.assign(form, { showFindings });
})();
