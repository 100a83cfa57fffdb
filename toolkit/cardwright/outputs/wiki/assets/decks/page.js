// A deck's page: its sample hand, its list, and the tables' files that need the site's address.
(() => {
  "use strict";
  const { element, part, say, copy, dealer } = window.cardwright;
  const site = new URL("../../", document.currentScript.src).href;

  const copies = (tile) => Array(Number(tile.dataset.drawn)).fill(tile);
  dealer(() => [...part("cards").children].flatMap(copies), (tile) => tile.cloneNode(true));

  part("copy").onclick = async () => {
    part("said").textContent = say((await copy(part("list").textContent)) ? "copied" : "not-copied");
  };

  for (const link of document.querySelectorAll(".cw-needs-site")) {
    link.onclick = async (event) => {
      const { builtFor } = part("tables").dataset;
      if (builtFor === site || (location.protocol === "file:" && !builtFor.endsWith(".invalid/"))) return;
      event.preventDefault();
      const response = await fetch(link.href).catch(() => undefined);
      part("no-site").hidden = Boolean(response?.ok);
      if (!response?.ok) return;
      const file = new Blob([(await response.text()).replaceAll(builtFor, site)], { type: "application/octet-stream" });
      element("a", { href: URL.createObjectURL(file), download: decodeURIComponent(link.href.split("/").at(-1)) }).click();
    };
  }
})();
