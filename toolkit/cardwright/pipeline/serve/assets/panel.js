// The findings, in a corner of the page. All that comes from the project is set as text, never as HTML.
const EXCERPT_LEAD = 60;
const EXCERPT_WIDTH = 200;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const counted = (number, noun) => (number ? `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}` : "");

function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

function excerpt({ source, line, column, length }) {
  if (!source.trim()) return "";
  // Columns count characters, and a string's indices do not.
  const letters = [...source];
  const from = Math.max(0, column - 1 - EXCERPT_LEAD);
  const to = from + EXCERPT_WIDTH;
  const cut = (start, end) => letters.slice(start, Math.min(end, to)).join("");
  const text = element(
    "span",
    "",
    (from ? "…" : "") + cut(from, column - 1),
    element("mark", "", cut(column - 1, column - 1 + length) || " "),
    cut(column - 1 + length, to) + (letters.length > to ? "…" : ""),
  );
  return element("pre", "", element("span", "line", line), text);
}

function finding(each) {
  const place = element("span", "place", `${each.path}:${each.line}:${each.column}`);
  return element(
    "li",
    each.severity,
    element("p", "where", place, element("span", "rule", `${each.severity}: ${each.rule}`)),
    element("p", "message", ...prose(each.message)),
    excerpt(each),
    element("p", "hint", element("b", "", "Hint: "), ...prose(each.hint)),
  );
}

export class Panel {
  #host = element("cardwright-findings");
  #title = element("span", "title");
  #busy = element("span", "busy", "Updating…");
  #list = element("ol");
  #details = element("details", "", element("summary", "", this.#title, this.#busy), this.#list);
  #notice = element("p", "notice");
  #reload = element("button", "notice", "This page has changed. Reload it");
  #isOwn;
  #shown;
  #urgent = "[]";

  constructor(path) {
    const [, game, card] = path.match(/^([^/]+)\/cards\/([^/.]+)/) ?? [];
    this.#isOwn = (each) => each.path.startsWith(`cards/${game}/`) && each.path.split("/").pop().startsWith(`${card}.`);
    const section = element("section", "", this.#notice, this.#reload, this.#details);
    const style = Object.assign(element("link"), { rel: "stylesheet", href: new URL("panel.css", import.meta.url) });
    style.onload = () => (section.hidden = false);
    section.hidden = this.#notice.hidden = this.#reload.hidden = this.#details.hidden = true;
    section.ariaLabel = "Findings";
    this.#title.role = this.#notice.role = "status";
    this.#list.tabIndex = 0;
    this.#reload.onclick = () => location.reload();
    this.#details.onkeydown = ({ key }) => void (this.#details.open &&= key !== "Escape");
    this.#host.attachShadow({ mode: "open" }).append(style, section);
    document.body.append(this.#host);
    const followTheme = () => (this.#host.dataset.scheme = document.body.dataset.mdColorScheme ?? "");
    new MutationObserver(followTheme).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    followTheme();
  }

  show({ diagnostics, errors, warnings, failure, building }) {
    const isClean = !errors && !warnings && !failure;
    this.#host.dataset.state = building ? "building" : "built";
    this.#busy.hidden = !building;
    this.#details.hidden = isClean;
    this.#notice.hidden = !(isClean && building);
    this.#notice.textContent = "Updating…";
    const shown = JSON.stringify([diagnostics, errors, warnings, failure]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const tally = [counted(errors, "error"), counted(warnings, "warning")].filter(Boolean).join(" and ");
    this.#title.textContent = failure ? "The wiki could not be built" : tally;
    this.#details.className = errors || failure ? "error" : "warning";
    const rank = (each) => 2 * (each.severity !== "error") + !this.#isOwn(each);
    const more = errors + warnings - diagnostics.length;
    this.#list.replaceChildren(
      failure ? element("li", "error", element("pre", "", failure)) : "",
      ...diagnostics.toSorted((one, other) => rank(one) - rank(other)).map(finding),
      more ? element("li", "", ...prose(`And ${counted(more, "other")}: \`cardwright check\` lists them all.`)) : "",
    );
    // It opens for a new error, or for news of this page's card. Once closed by hand, it stays so until then.
    const pressing = diagnostics.filter((each) => each.severity === "error" || this.#isOwn(each));
    const urgent = JSON.stringify(failure ? [failure, ...pressing] : pressing);
    if (urgent !== this.#urgent) this.#details.open = urgent !== "[]";
    this.#urgent = urgent;
  }

  showStopped() {
    this.#host.dataset.state = "stopped";
    this.#notice.textContent = "The server has stopped. This page will follow when it starts again.";
    this.#notice.hidden = false;
  }

  offerReload() {
    this.#reload.hidden = false;
  }
}
