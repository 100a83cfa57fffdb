// The ways to send a card: a pull request, an upload with its picture, or an issue.
(() => {
  "use strict";
  const { form, write, element } = window.cardwright;
  /** GitHub refuses an address of about 8,000 bytes, and signing in makes it longer. */
  const LONGEST_ADDRESS = 6000;

  const encoded = (path) => path.split("/").map(encodeURIComponent).join("/");
  const code = (text) => element("code", {}, text);
  const named = (text) => element("strong", {}, text);
  const line = (...content) => element("p", {}, ...content);
  const steps = (...all) => element("ol", {}, ...all.filter(Boolean).map((step) => element("li", {}, ...step)));

  function address(page, query = {}) {
    const pairs = Object.entries(query)
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    return `${write.repository}/${page}${pairs.length ? "?" : ""}${pairs.join("&")}`;
  }

  /** What a link `sends` is held back while the card has mistakes. What it `copies` goes to the clipboard. */
  function link(text, href, { className = "", ...data } = {}) {
    const made = element("a", { href, className, target: "_blank", rel: "noopener" }, text);
    Object.assign(made.dataset, data);
    return made;
  }

  function download(name, href) {
    const made = element("a", { href, download: name, className: "md-button md-button--primary" }, `Download ${name}`);
    made.dataset.sends = "card";
    return made;
  }

  const fileOf = (card) => `data:application/yaml;charset=utf-8,${encodeURIComponent(card.yaml.text)}`;

  function pullRequest(card) {
    const [page, query] = [`new/${encoded(write.branch)}`, { filename: card.path }];
    const whole = address(page, { ...query, value: card.yaml.text });
    const fits = whole.length <= LONGEST_ADDRESS;
    const data = { className: "md-button md-button--primary", sends: "card", ...(!fits && { copies: card.yaml.text }) };
    return [
      line(link("Open a pull request on GitHub", fits ? whole : address(page, query), data)),
      steps(
        [
          "Sign in to GitHub, which is free. If it offers to ",
          named("Fork this repository"),
          ", accept: that makes your own copy.",
        ],
        !fits && ["This card is too long for a link, so the button copies it. Paste it into the empty file."],
        [
          "Press ",
          named("Commit changes"),
          " or ",
          named("Propose changes"),
          ", then ",
          named("Create pull request"),
          ".",
        ],
        [
          "The pull request is checked in a few minutes, and shows anything that needs changing. ",
          "If it is your first here, a maintainer must start the check, so it may take longer.",
        ],
      ),
    ];
  }

  function upload(card) {
    const yaml = download(`${card.id}.yaml`, fileOf(card));
    const files = card.picture ? [yaml, " ", download(card.picture.name, card.picture.download)] : [yaml];
    const them = card.picture ? "both files" : "the file";
    const buttons = element("p", { className: "cw-actions" }, ...files);
    if (!write.repository) {
      const place = [
        "Put ",
        them,
        " in the project’s folder ",
        code(`${card.folder}/`),
        ", or send ",
        them,
        " to whoever keeps the game.",
      ];
      return [buttons, steps([`Download ${them}.`], place)];
    }
    const isNew = !write.sets.some(({ id }) => id === card.set);
    const folder = isNew ? card.folder.replace(/\/[^/]*$/, "") : card.folder;
    const direct = link("upload straight to it", address(`upload/${encoded(`${write.branch}/${folder}`)}`));
    return [
      buttons,
      steps(
        [
          "Download both files, and keep their names.",
          ...(isNew ? [" Put them in a new folder called ", code(card.set), "."] : []),
        ],
        [
          link("Make your own copy of the project", address("fork")),
          " on GitHub, which is free. If the project is yours, ",
          direct,
          ".",
        ],
        [
          "In your copy, open ",
          code(folder),
          ". Choose ",
          named("Add file"),
          ", then ",
          named("Upload files"),
          `, and add ${isNew ? "that folder" : them}.`,
        ],
        [
          "Press ",
          named("Commit changes"),
          ". Then choose ",
          named("Contribute"),
          " and ",
          named("Open pull request"),
          ".",
        ],
      ),
    ];
  }

  /** The names of the answers are the ids in the project's issue form. */
  function issue(card) {
    if (!write.repository) return [];
    // An issue holds its picture as an attachment, which the maintainer names.
    const { art, ...fields } = card.fields;
    const { name, type, flavor, author, ...others } = fields;
    const notes = [`For the set ${card.set}.`, card.picture && "Drag the downloaded picture here."].filter(Boolean).join(" ");
    const brief = {
      template: write.issueForm,
      title: [...`Card: ${card.name}`].slice(0, 200).join(""),
      game: write.game,
      card_type: type, // GitHub takes `type` for the type of the issue.
      notes,
    };
    const answers = { name, fields: form.toYaml(others).text, flavor, author };
    // A project with no issue form gets a plain issue, in the shape that `cardwright import` reads.
    const fence = "`".repeat(Math.max(2, ...(card.yaml.text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    const all = form.toYaml(fields).text;
    const sections = { Game: write.game, "Other fields": `${fence}yaml\n${all}${fence}`, Notes: notes };
    const body = Object.entries(sections)
      .map(([label, answer]) => `### ${label}\n\n${answer}\n\n`)
      .join("");
    const whole = address("issues/new", write.hasIssueForm ? { ...brief, ...answers } : { title: brief.title, body });
    const fits = whole.length <= LONGEST_ADDRESS;
    const short = address("issues/new", write.hasIssueForm ? brief : { title: brief.title });
    const suggest = link(
      "Suggest it in an issue",
      fits ? whole : short,
      fits ? {} : { copies: write.hasIssueForm ? all : body },
    );
    const paste = fits ? "" : " This card is too long for a link, so the link copies it for you to paste.";
    const attach = card.picture ? " Attach the picture that you download above: it has no hidden details." : "";
    return [line("Would you rather not open a pull request? ", suggest, ", and a maintainer makes the file.", paste, attach)];
  }

  const stepsFor = (card) => (write.repository && !card.picture ? pullRequest(card) : upload(card));

  /** False if the browser refuses. A page that is not on HTTPS has only the old way. */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      const fill = (event) => {
        event.preventDefault();
        event.clipboardData.setData("text/plain", text);
      };
      document.addEventListener("copy", fill);
      const isCopied = document.execCommand("copy");
      document.removeEventListener("copy", fill);
      return isCopied;
    }
  }

  Object.assign(form, { stepsFor, issue, fileOf, copy });
})();
