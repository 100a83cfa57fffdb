// Passes questions to the worker that runs Cardwright, one at a time. A newer question replaces a waiting one of its kind.
(() => {
  "use strict";
  const { form, write } = window.cardwright;
  /** The most urgent first. */
  const KINDS = ["start", "picture", "preview", "complete", "check"];
  /** A worker stops only between two rules, so one that a game's pattern or template keeps busy is ended. */
  const LONGEST_MS = 60_000;

  class Checker {
    /** `loading`, `ready`, or why cards are unchecked: `absent`, `on-disk` or `failed`. */
    state = !write.hasEditor ? "absent" : location.protocol === "file:" ? "on-disk" : "loading";
    #waiting = new Map();
    #running;
    #worker;

    async start(onChange) {
      this.onChange = onChange;
      if (this.state !== "loading") return;
      this.#worker = new Worker(new URL("../assets/form/worker.js", form.gameFile("")), { type: "module" });
      this.#worker.onerror = (event) => this.#stop(event.message);
      this.#worker.onmessage = ({ data }) => this.#heard(data);
      await this.ask("start", { game: write.game, folder: form.gameFile("editor") });
    }

    /** Gives undefined if the question was replaced, and null if it could not be answered. */
    ask(kind, question) {
      if (!this.#worker) return Promise.resolve(null);
      return new Promise((resolve) => {
        this.drop(kind);
        this.#waiting.set(kind, { kind, question, resolve });
        this.#next();
      });
    }

    drop(kind) {
      // The rules take a second, and would hold up the next face.
      if (kind === "check" && this.#running?.kind === kind) this.#worker?.postMessage({ kind: "interrupt" });
      this.#waiting.get(kind)?.resolve(undefined);
      this.#waiting.delete(kind);
    }

    #next() {
      const kind = KINDS.find((each) => this.#waiting.has(each));
      if (this.#running || !kind) return;
      this.#running = this.#waiting.get(kind);
      this.#waiting.delete(kind);
      this.#worker.postMessage({ kind, question: this.#running.question });
      if (kind !== "start") this.#running.timer = setTimeout(() => this.#stop("It took too long."), LONGEST_MS);
    }

    #heard({ result, failure }) {
      const { kind, resolve, timer } = this.#running;
      clearTimeout(timer);
      if (failure && kind === "start") return this.#stop(failure);
      if (failure) console.error(failure);
      if (kind === "start") this.state = "ready";
      this.#running = undefined;
      resolve(failure ? null : result);
      if (kind === "start") this.onChange();
      this.#next();
    }

    #stop(reason) {
      console.error(reason);
      this.#worker?.terminate();
      [this.#worker, this.state, this.reason] = [undefined, "failed", String(reason ?? "").trim().split("\n").at(-1)];
      for (const each of [this.#running, ...this.#waiting.values()]) each?.resolve(null);
      this.onChange();
    }
  }

  form.checker = new Checker();
})();
