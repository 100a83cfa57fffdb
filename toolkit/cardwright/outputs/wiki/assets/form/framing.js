// Moves and zooms the picture in its window: by dragging on the face, by the arrow keys, or with the slider.
(() => {
  "use strict";
  const { form, part } = window.cardwright;
  const STEP = 0.05;
  const MOST_ZOOM = 20;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const within = (value, least, most) => Math.min(Math.max(value, least), most);
  const rounded = (value) => Math.round(value * 1000) / 1000;

  class Framing {
    /** The part of the picture that the face shows, as x, y, width and height in fractions of it. */
    #view;
    #picture;

    constructor() {
      const [area, slider] = [part("window"), part("zoom")];
      area.onpointerdown = (down) => {
        const [from, { width, height }] = [this.#middle, area.getBoundingClientRect()];
        area.setPointerCapture(down.pointerId);
        area.onpointermove = ({ clientX, clientY }) =>
          this.#move(from, (clientX - down.clientX) / width, (clientY - down.clientY) / height);
      };
      area.onlostpointercapture = () => (area.onpointermove = null);
      area.onkeydown = (event) => {
        const [arrow, zoom] = [ARROWS[event.key], { "+": 1.1, "=": 1.1, "-": 1 / 1.1 }[event.key]];
        if ((!arrow && !zoom) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        if (arrow) this.#move(this.#middle, arrow[0] * STEP, arrow[1] * STEP);
        else this.#zoom(this.#picture.zoom * zoom);
      };
      slider.oninput = () => this.#zoom(slider.valueAsNumber);
      part("unframe").onclick = () => this.#picture.frame(undefined);
    }

    /** The face may be a few keys behind, so what was last asked for comes first. */
    get #middle() {
      const [x, y, width, height] = this.#view;
      return [this.#picture.framing?.x ?? x + width / 2, this.#picture.framing?.y ?? y + height / 2];
    }

    /** The picture goes `across` and `down` by these fractions of its window. */
    #move([x, y], across, down) {
      const [, , width, height] = this.#view;
      const moved = (middle, by, size) => rounded(within(middle - by * size, size / 2, 1 - size / 2));
      this.#picture.frame({ ...this.#picture.framing, x: moved(x, across, width), y: moved(y, down, height) });
    }

    #zoom(zoom) {
      this.#picture.frame({ ...this.#picture.framing, zoom: rounded(within(zoom, 1, MOST_ZOOM)) });
    }

    /** `window` is where Cardwright put the picture, if it has drawn one. */
    show(picture, window) {
      [this.#picture, this.#view] = [picture, window?.view];
      part("window").hidden = part("framing").hidden = !window || !picture.isShown;
      if (!window) return;
      const [x, y, width, height] = window.place;
      const [left, top] = [Math.max(0, x), Math.max(0, y)];
      const edges = [top, Math.max(0, 1 - x - width), Math.max(0, 1 - y - height), left];
      part("window").style.inset = edges.map((each) => `${each * 100}%`).join(" ");
      part("zoom").value = picture.zoom;
    }
  }

  Object.assign(form, { Framing });
})();
