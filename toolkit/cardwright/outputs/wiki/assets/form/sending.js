// The ways to send a file: a pull request, an upload with its picture, or an issue. form.md has their words.
(() => {
  "use strict";
  const { form, write, part, say, repositoryLink, fitsInLink, fileLink } = window.cardwright;
  const address = (page, query) => repositoryLink(write.repository, page, query);

  /** A link that is too long copies its `text`, for pasting into the page that `short` opens. */
  const linkOr = (whole, short, text) => (fitsInLink(whole) ? { href: whole } : { href: short, copies: text });

  function fenced(language, text) {
    const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return `${fence}${language}\n${text}${fence}`;
  }

  /** The names of the answers are the ids in the project's issue form. */
  function newCardIssue(card, title, attach) {
    // An issue holds its picture as an attachment, which the maintainer names.
    const { art, ...fields } = card.fields;
    const { name, type, flavor, author, ...others } = fields;
    const notes = `${say("for-set", { set: card.set })} ${attach}`.trim();
    // GitHub takes `type` for the type of the issue.
    const brief = { template: write.issueForm, title, game: write.game, card_type: type, notes };
    if (write.hasIssueForm) {
      const whole = address("issues/new", { ...brief, name, fields: form.linesOf(others), flavor, author });
      return linkOr(whole, address("issues/new", brief), form.linesOf(fields));
    }
    // A project with no issue form gets a plain issue, in the shape that `cardwright import` reads.
    const sections = { Game: write.game, "Other fields": fenced("yaml", form.linesOf(fields)), Notes: notes };
    const body = Object.entries(sections).map(([label, answer]) => `### ${label}\n\n${answer}\n\n`);
    return plainIssue(title, body.join(""));
  }

  const plainIssue = (title, body) => linkOr(address("issues/new", { title, body }), address("issues/new", { title }), body);

  function issue(card) {
    const title = [...say(card.original ? "correction-title" : "card-title", card)].slice(0, 200).join("");
    const attach = card.picture ? say("attach") : "";
    if (!card.original) return newCardIssue(card, title, attach);
    return plainIssue(title, `\`${card.path}\`\n\n${fenced("diff", card.changes)}\n\n${attach}`);
  }

  function showSending(card) {
    const [fileName, isNewSet] = [card.path.split("/").at(-1), !write.sets.some(({ id }) => id === card.set)];
    const folder = isNewSet && write.repository ? card.folder.replace(/\/[^/]*$/, "") : card.folder;
    const file = { href: fileLink(card.text), download: fileName };
    const creating = (value) => address(`new/${write.branch}`, { filename: card.path, value });
    const links = {
      file,
      "same-file": file,
      copy: { copies: card.text || card.changes },
      picture: { href: card.picture?.download, download: card.picture?.name },
      create: linkOr(creating(card.text), creating(), card.text),
      edit: { href: address(`edit/${write.branch}/${card.path}`), copies: card.text },
      fork: { href: address("fork") },
      upload: { href: address(`upload/${write.branch}/${folder}`) },
      issue: issue(card),
    };
    const isChanged = !card.original || Boolean(card.changes || card.picture);
    const way = card.original && !card.text ? "by-hand" : card.picture || !write.repository ? "upload" : card.original ? "edit" : "create";
    const facts = {
      [isChanged ? way : "unchanged"]: true,
      changed: isChanged,
      file: Boolean(card.text),
      changes: Boolean(card.changes),
      picture: Boolean(card.picture),
      "replaced-picture": Boolean(card.picture && card.original?.hasPicture),
      "new-set": isNewSet,
      "long-file": Boolean(links.create.copies),
      "long-issue": Boolean(links.issue.copies),
    };
    const values = { folder, set: card.set, file: fileName, picture: card.picture?.name, path: card.path };
    const each = (name, use) => part("send").querySelectorAll(`[data-${name}]`).forEach((node) => use(node, node.dataset[name]));
    each("if", (node, fact) => (node.hidden = !facts[fact]));
    each("value", (node, name) => (node.textContent = values[name] ?? ""));
    each("link", (node, name) => (node.href = links[name].href));
    each("sends", (node, name) => {
      const { copies = "", ...properties } = links[name];
      Object.assign(node, properties).dataset.copies = copies;
    });
    [part("yaml").textContent, part("changes").textContent] = [card.text, card.changes];
  }

  Object.assign(form, { showSending });
})();
