// Keeps drafts in the browser, each whole under a key of its own. A browser that stores nothing still has a working form.
(() => {
  "use strict";
  const { form } = window.cardwright;
  /** Several projects can share a host, and every page on a disk shares one store. */
  const PREFIX = `cardwright draft ${new URL(form.gameFile("write")).pathname} `;
  const newKey = () => PREFIX + Date.now().toString(36) + Math.random().toString(36).slice(2);

  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  function read(key) {
    const draft = attempt(() => JSON.parse(localStorage.getItem(key)));
    return form.isGroup(draft) ? draft : undefined;
  }

  /** The newest first. */
  function allDrafts() {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
    const pairs = keys.map((key) => [key, read(key)]).filter(([, draft]) => draft);
    return pairs.sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  /** The draft that this tab is writing. No two tabs ever write to one key. */
  class OpenDraft {
    #release = () => {};
    #seen;
    #slot;

    /** `purpose` tells apart the drafts that one tab has had open: a new card, and each correction. */
    constructor(purpose) {
      this.#slot = PREFIX + purpose;
    }

    /** The one that this tab had before it was reloaded. */
    get lastKey() {
      return attempt(() => sessionStorage.getItem(this.#slot));
    }

    /** Whether no other tab has it open. */
    static async isFree(key) {
      const locks = await navigator.locks?.query().catch(() => undefined);
      return !locks?.held.some(({ name }) => name === key);
    }

    /** Gives what is stored there. With no key, it starts a new one. */
    open(key = newKey()) {
      this.#release();
      const held = new Promise((resolve) => (this.#release = resolve));
      navigator.locks?.request(key, { mode: "shared" }, () => held).catch(() => {});
      [this.key, this.#seen] = [key, attempt(() => localStorage.getItem(key))];
      attempt(() => sessionStorage.setItem(this.#slot, key));
      return read(key);
    }

    /** False if the browser would not keep it. If another tab has changed this draft meanwhile, both versions stay. */
    save(draft) {
      if (attempt(() => localStorage.getItem(this.key)) !== this.#seen) this.open();
      const text = JSON.stringify({ ...draft, savedAt: Date.now() });
      return attempt(() => (localStorage.setItem(this.key, text), Boolean((this.#seen = text)))) ?? false;
    }
  }

  function deleteDraft(key) {
    const picture = read(key)?.picture?.key;
    attempt(() => localStorage.removeItem(key));
    const isShared = allDrafts().some(([, draft]) => draft.picture?.key === picture);
    if (picture && !isShared) withPictures("readwrite", (store) => store.delete(picture));
  }

  /** A picture is too large for localStorage. */
  function withPictures(mode, use) {
    const trying = new Promise((resolve, reject) => {
      const opening = Object.assign(indexedDB.open("cardwright"), { onerror: reject });
      opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("pictures", mode);
        const request = use(transaction.objectStore("pictures"));
        Object.assign(transaction, { oncomplete: () => resolve(request.result), onabort: reject });
        opening.result.close();
      };
    });
    return trying.catch(() => undefined);
  }

  const loadPicture = (key) => withPictures("readonly", (store) => store.get(key));

  /** Each picture gets a new key, which its draft keeps beside the permission for it. */
  async function savePicture(bytes) {
    const key = newKey();
    await withPictures("readwrite", (store) => store.put(bytes, key));
    return key;
  }

  /** The address after the # is never sent to a server. A picture and its permission stay behind. */
  function linkTo({ picture, ...draft }) {
    const address = new URL(location);
    address.search = draft.card ? new URLSearchParams({ card: draft.card }) : "";
    address.hash = `draft=${encodeURIComponent(JSON.stringify(draft))}`;
    return address.href;
  }

  function linkedDraft() {
    const draft = attempt(() => JSON.parse(decodeURIComponent(location.hash.match(/^#draft=(.+)/)[1])));
    return form.isGroup(draft) ? { ...draft, picture: undefined } : undefined;
  }

  Object.assign(form, { OpenDraft, allDrafts, deleteDraft, loadPicture, savePicture, linkTo, linkedDraft });
})();
