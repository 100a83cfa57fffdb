// The card's picture: choosing it, checking that it is one, and its maker's consent.
(() => {
  "use strict";
  const { form, write, element } = window.cardwright;
  /** The most that GitHub takes from a browser. */
  const MOST_BYTES = 25_000_000;
  /** By a file's first bytes, since its name may lie. */
  const FORMATS = [
    { suffix: "png", type: "image/png", start: /^.PNG/s },
    { suffix: "jpg", type: "image/jpeg", start: /^\xff\xd8\xff/ },
    { suffix: "webp", type: "image/webp", start: /^RIFF.{4}WEBP/s },
    { suffix: "svg", type: "image/svg+xml", start: /<svg[\s>]/ },
  ];
  const TERMS = write.license ? `under ${write.license}` : "with this game";

  /** Throws an Error whose message is for the picture's sender. */
  async function opened(bytes) {
    const head = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4096)));
    const format = FORMATS.find(({ start }) => start.test(head));
    if (!format)
      throw new Error("This is not a PNG, JPEG, WebP or SVG picture. Save it as one of those, and choose it again.");
    const most = format.suffix === "svg" ? write.mostSvgBytes : MOST_BYTES;
    if (bytes.byteLength > most) throw new Error(`This picture is over ${most / 1e6} MB. Choose a smaller copy.`);
    // As data, since an SVG opened from a blob's address would run its scripts as this site.
    const chosen = new Blob([bytes], { type: format.type });
    const image = element("img", { src: await form.addressOf(chosen) });
    const damaged = () => Promise.reject(new Error("This picture is damaged, and cannot be shown. Choose another copy."));
    await image.decode().catch(damaged);
    if (image.naturalWidth * image.naturalHeight > write.mostPixels) {
      throw new Error(`This picture has over ${write.mostPixels / 1e6} million pixels. Choose a smaller copy.`);
    }
    const copy = await form.stripped(chosen).catch(damaged);
    if (copy.size > most) throw new Error(`This picture is over ${most / 1e6} MB. Choose a smaller copy.`);
    const download = URL.createObjectURL(new Blob([copy], { type: "application/octet-stream" }));
    const { suffix } = FORMATS.find(({ type }) => type === copy.type);
    return { blob: copy, download, suffix, address: await form.addressOf(copy) };
  }

  class Picture extends form.Field {
    /** Undefined while there is none. */
    file;
    #turn = 0;

    /** `original` is the card that is being corrected, if one is. */
    constructor(typed, original) {
      const description = "PNG, JPEG, WebP or SVG. It can come later: a card with none gets a placeholder.";
      super({ description }, { name: "art", title: "Picture" });
      Object.assign(this, { original, key: typed?.key, framing: typed?.framing });
      this.hold(element("input", { type: "file", accept: FORMATS.map(({ type }) => type).join() }));
      this.input.onchange = async () => this.input.files[0] && this.take(await this.input.files[0].arrayBuffer());
      const title = `I made this picture or have its maker’s permission, and it may be shared ${TERMS}.`;
      this.consent = new form.Tick({}, typed?.consent, { name: "consent", title });
      this.consent.title = "Permission for the picture";
      this.image = element("img", { alt: "Your picture" });
      const remove = Object.assign(
        form.chip(() => this.take() && this.input.focus(), "Remove the picture"),
        { className: "md-button" },
      );
      const chosen = element("div", { className: "cw-chosen" }, this.image, remove);
      this.more = element("div", { className: "cw-fields", hidden: true }, chosen, this.consent.root);
    }

    /** With no bytes, it removes the picture. Consent is for one picture, so a new one asks again. */
    async take(bytes) {
      const turn = ++this.#turn;
      const result = bytes && (await opened(bytes).catch((error) => error));
      const key = result?.blob && (await form.savePicture(bytes));
      if (turn !== this.#turn) return;
      this.refusal = result instanceof Error ? result.message : undefined;
      if (this.refusal || !bytes) this.input.value = "";
      if (!this.refusal) {
        [this.key, this.framing, this.consent.input.checked] = [key, undefined, false];
        this.#show(result);
      }
      form.changed(this.root);
    }

    /** Brings back the draft's own picture. */
    async restore() {
      const bytes = typeof this.key === "string" && (await form.loadPicture(this.key));
      const file = bytes && (await opened(bytes).catch(() => undefined));
      if (!file || this.#turn) return;
      this.#show(file);
      form.changed(this.root);
    }

    #show(file) {
      if (this.file) URL.revokeObjectURL(this.file.download);
      [this.file, this.more.hidden] = [file, !file];
      if (file) this.image.src = file.address;
    }

    get isShown() {
      return Boolean(this.file ?? this.original?.hasPicture);
    }

    get zoom() {
      return this.framing?.zoom ?? (this.file ? undefined : this.original?.fields.art?.zoom) ?? 1;
    }

    /** `framing` has any of `zoom`, `x` and `y`. */
    frame(framing) {
      this.framing = framing;
      form.changed(this.root);
    }

    get typed() {
      return { key: this.key, framing: this.framing, consent: this.consent.typed };
    }

    /** For the card's file, so that a reviewer sees the consent. */
    get comments() {
      return this.file && this.consent.value ? [`The sender confirms that the picture may be shared ${TERMS}.`] : [];
    }

    /** The card's `art`. */
    valueFor(id) {
      const art = this.file ? `${id}.${this.file.suffix}` : this.original?.fields.art;
      if (!this.framing || !this.isShown) return art;
      const { focus, zoom, ...rest } = { ...(typeof art === "string" ? { file: art } : art), ...this.framing };
      const framed = { ...rest, ...(focus && !("x" in this.framing) && { focus }), ...(zoom > 1 && { zoom }) };
      return Object.keys(framed).length ? framed : undefined;
    }

    *ownProblems() {
      if (this.refusal) yield { field: this, message: this.refusal, isWarning: true };
      if (this.file && !this.consent.value) {
        yield { field: this.consent, message: "Tick this, or remove the picture.", isMissing: true, isBinding: true };
      }
    }
  }

  Object.assign(form, { Picture });
})();
