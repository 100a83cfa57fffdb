// The help under a box of card text: its suggestions, and the buttons for keywords, icons and markup.
(() => {
  "use strict";
  const { form, write, element } = window.cardwright;
  const FIRST_SHOWN = 8;
  /** Only one box has its help open. It stays after the box is left, so that nothing moves under a finger. */
  let opened;

  /** One stop for the Tab key, with the arrow keys moving inside it. A click leaves a phone's keyboard up. */
  function toolbar(label) {
    const bar = element("div", { role: "toolbar", ariaLabel: label, className: "cw-chips" });
    bar.onmousedown = (event) => event.preventDefault();
    bar.onkeydown = (event) => {
      const [buttons, step] = [
        [...bar.children],
        { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key],
      ];
      if (!step) return;
      event.preventDefault();
      buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
    };
    bar.fill = (buttons) => {
      buttons.forEach((each, at) => (each.tabIndex = at ? -1 : 0));
      bar.replaceChildren(...buttons);
      bar.hidden = !buttons.length;
    };
    return bar;
  }

  const chip = (onclick, ...content) => element("button", { type: "button", onclick }, ...content);

  const iconImage = ({ image }) => element("img", { src: form.gameFile(image), alt: "", className: "cw-icon" });

  function helpFor(box, isRules) {
    const [note, offers, tools] = [element("p", { className: "cw-about" }), toolbar("Suggestions"), toolbar("Insert")];
    const panel = element("div", { className: "cw-assist", hidden: true }, note, offers, tools);

    /** Just after the space that a suggestion ended with. */
    let afterSpace;

    function replace(start, end, text) {
      afterSpace = text.endsWith(" ") ? start + text.length : undefined;
      box.focus();
      box.setSelectionRange(start, end);
      // Unlike setRangeText, this can be undone.
      if (document.execCommand("insertText", false, text)) return;
      box.setRangeText(text, start, end, "end");
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }

    function show({ note: words, edits, lead = "" }, most = FIRST_SHOWN) {
      const end = box.selectionEnd;
      const buttons = edits.slice(0, edits.length > most + 1 ? most : undefined).map((edit) => {
        const image = edit.icon ? [iconImage(edit.icon), " "] : [];
        const apply = () => replace(Math.min(edit.start, end), end, lead + edit.text);
        return chip(apply, ...image, edit.label, element("small", {}, edit.more ?? ""));
      });
      if (buttons.length < edits.length) {
        const showAll = (event) => {
          show({ note: words, edits, lead }, Infinity);
          if (!event.detail) offers.children[most].focus();
        };
        buttons.push(chip(showAll, element("em", {}, `${edits.length - most} more…`)));
      }
      [note.textContent, offers.ariaBusy] = [words, "false"];
      offers.fill(buttons);
    }

    let turn = 0;

    async function suggest() {
      if (opened !== panel) opened?.toggleAttribute("hidden", true);
      (opened = panel).hidden = false;
      const own = ++turn;
      // Those on show were made for other text, so until the new ones come they do nothing.
      for (const button of offers.children) button.onclick = null;
      offers.ariaBusy = "true";
      const suggestions = await form.suggestionsFor(box.value.slice(0, box.selectionEnd), isRules);
      if (own === turn) show(suggestions);
    }

    const space = () => (/[\p{L}\d.,:;!?]$/u.test(box.value.slice(0, box.selectionStart)) ? " " : "");
    const insert = (text) => () => replace(box.selectionStart, box.selectionEnd, space() + text);

    const listing = (words, all, editAt) => (event) => {
      turn++;
      show({ note: words, edits: all.map(editAt(box.selectionStart)), lead: space() }, Infinity);
      if (!event.detail) offers.firstChild.focus();
    };

    const wrap = (mark) => () => {
      const chosen = box.value.slice(box.selectionStart, box.selectionEnd);
      const start = box.selectionStart + (chosen.length - chosen.trimStart().length);
      const words = chosen.trim() || "words";
      replace(start, start + chosen.trim().length, mark + words + mark);
      box.setSelectionRange(start + mark.length, start + mark.length + words.length);
    };

    const buttons = [
      isRules && write.keywords.length && chip(listing("Keywords:", write.keywords, form.keywordEdit), "Keyword"),
      write.icons.length && chip(listing("Icons:", write.icons, form.iconEdit), "Icon"),
      write.cards.length && chip(insert("[["), "Another card"),
      chip(insert("~"), "This card’s name"),
      chip(wrap("**"), element("strong", {}, "Bold")),
      chip(wrap("*"), element("em", {}, "Italic")),
    ];
    tools.fill(buttons.filter(Boolean));
    for (const event of ["focus", "input", "click"]) box.addEventListener(event, suggest);
    box.addEventListener("beforeinput", ({ data }) => {
      // A stop or a second space takes the place of that space.
      if (box.selectionStart === afterSpace && /^[.,:;!? ]$/.test(data)) box.selectionStart--;
      if (data?.length === 1) afterSpace = undefined;
    });
    box.addEventListener("keyup", ({ key }) => /^(Arrow|Home|End)/.test(key) && suggest());
    return panel;
  }

  Object.assign(form, { helpFor, chip });
})();
