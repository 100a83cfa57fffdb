// Keeps the draft in the browser. One that refuses to store anything still has a working form.
(() => {
  "use strict";
  const { form } = window.cardwright;
  /** Several projects can share a host, and every page on a disk shares one store. */
  const key = `cardwright draft ${new URL(form.gameFile("write")).pathname}`;

  function loadDraft() {
    try {
      const draft = JSON.parse(localStorage.getItem(key));
      return form.isGroup(draft) ? draft : {};
    } catch {
      return {};
    }
  }

  function saveDraft(draft) {
    try {
      localStorage.setItem(key, JSON.stringify(draft));
    } catch {
      // The draft then lasts as long as the page.
    }
  }

  /** A picture is too large for localStorage. */
  function withPictures(mode, use) {
    const attempt = new Promise((resolve, reject) => {
      const opening = Object.assign(indexedDB.open("cardwright"), { onerror: reject });
      opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("pictures", mode);
        const request = use(transaction.objectStore("pictures"));
        Object.assign(transaction, { oncomplete: () => resolve(request.result), onabort: reject });
        opening.result.close();
      };
    });
    return attempt.catch(() => undefined);
  }

  const loadPicture = () => withPictures("readonly", (store) => store.get(key));
  const savePicture = (bytes) =>
    withPictures("readwrite", (store) => (bytes ? store.put(bytes, key) : store.delete(key)));

  Object.assign(form, { loadDraft, saveDraft, loadPicture, savePicture });
})();
