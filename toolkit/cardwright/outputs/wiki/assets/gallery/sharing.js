// Hands text on from a page: to the clipboard, as a download, or in a link to the project's repository.
(() => {
  "use strict";
  /** GitHub refuses an address of about 8,000 bytes, and signing in makes it longer. */
  const LONGEST_ADDRESS = 6000;

  function repositoryLink(repository, page, query = {}) {
    const pairs = Object.entries(query)
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    return `${repository}/${page.split("/").map(encodeURIComponent).join("/")}${pairs.length ? "?" : ""}${pairs.join("&")}`;
  }

  const fitsInLink = (address) => address.length <= LONGEST_ADDRESS;
  const fileLink = (text) => `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`;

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

  Object.assign(window.cardwright, { repositoryLink, fitsInLink, fileLink, copy });
})();
