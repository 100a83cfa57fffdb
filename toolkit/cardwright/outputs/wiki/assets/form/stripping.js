// Makes a copy of a picture that holds only what is seen in it, since it will be sent to a public repository.
(() => {
  "use strict";
  const { form, write } = window.cardwright;
  const SVG = "http://www.w3.org/2000/svg";
  /** The largest canvas that phones allow. It is ample for a card. */
  const MOST_PIXELS = 16_000_000;
  const DRAWS = new RegExp(`^(?:${write.svgAttributes}|xlink:href|xml:space)$`);
  const NOTES = /^(title|desc|metadata|script)$/;
  const DEFINITION = /^(symbol|linearGradient|radialGradient|pattern|clipPath|mask|marker|filter)$/;
  const HOLDS_TEXT = /^(text|tspan|textPath|a|style|flowPara|flowSpan)$/;

  async function addressOf(blob) {
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise((resolve) => (reader.onloadend = resolve));
    return reader.result;
  }

  /** A canvas keeps the upright pixels and nothing else, not even the colours under transparent ones. */
  async function repainted(blob) {
    const image = Object.assign(new Image(), { src: await addressOf(blob) });
    await image.decode();
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.naturalWidth * image.naturalHeight)));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
    context.drawImage(image, 0, 0, width, height);
    // A browser that cannot write this type gives a PNG.
    return new Promise((resolve, reject) => canvas.toBlob((made) => (made ? resolve(made) : reject()), blob.type, 0.95));
  }

  /** A function that gives the value which an element's style, a style sheet or an attribute sets for a property. */
  function stylesOf(root) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync([...root.querySelectorAll("style")].map((each) => each.textContent).join("\n"));
    const rules = [...sheet.cssRules].filter((rule) => rule.selectorText);
    return (node, name) =>
      node.style?.[name] ||
      rules.findLast((rule) => rule.style[name] && node.matches(rule.selectorText))?.style[name] ||
      node.getAttribute(name);
  }

  function referencesOf(node) {
    const texts = [...node.attributes].map(({ value }) => value).concat(node.localName === "style" ? node.textContent : []);
    return [...texts.join(" ").matchAll(/#([^\s'"(){},;>]+)/g)].flatMap(([, id]) => [id, id.split(/[.:[]/)[0]]);
  }

  /** Removes hidden layers and unused definitions, except for what a visible part points to. Gives the ids in use. */
  function removeHidden(root) {
    const style = stylesOf(root);
    const isUnseen = (node) =>
      DEFINITION.test(node.localName) ||
      node.parentNode.localName === "defs" ||
      (!node.closest("clipPath, filter") &&
        (style(node, "display") === "none" ||
          (!/^(tspan|stop|rect)$/.test(node.localName) &&
            (parseFloat(style(node, "opacity")) === 0 ||
              (/hidden|collapse/.test(style(node, "visibility")) &&
                ![...node.querySelectorAll("*")].some((each) => style(each, "visibility") === "visible"))))));
    const [seen, used, kept] = [new Set([root, ...root.querySelectorAll("style")]), new Set(), new Set()];
    for (const node of seen) {
      for (const child of node.children) if (!isUnseen(child)) seen.add(child);
      for (const id of referencesOf(node)) {
        used.add(id);
        seen.add(root.getElementById(id) ?? root);
      }
      for (let above = node; above && !kept.has(above); above = above.parentElement) kept.add(above);
    }
    for (const node of root.querySelectorAll("*")) if (!kept.has(node)) node.remove();
    return used;
  }

  async function strippedSvg(blob) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(String.fromCharCode(...bytes.slice(0, 100)));
    const text = new TextDecoder(declared?.[1]).decode(bytes);
    const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    for (const node of root.querySelectorAll("*")) {
      const isForeign = node.namespaceURI !== SVG && !node.closest("foreignObject");
      if (isForeign || NOTES.test(node.localName) || node.getAttribute("requiredExtensions")) node.remove();
    }
    const used = removeHidden(root);
    for (const node of [root, ...root.querySelectorAll("*")]) {
      for (const attribute of [...node.attributes]) {
        const { name, localName, value } = attribute;
        if (name === "id" ? !used.has(value) : localName === "href" ? node.localName === "a" : !DRAWS.test(name)) {
          node.removeAttributeNode(attribute);
        } else if (localName === "href" && value.startsWith("data:")) {
          attribute.value = await addressOf(await stripped(await (await fetch(value)).blob()));
        } else if (name === "style") {
          attribute.value = value.replace(/\/\*.*?\*\/|(^|;)\s*-inkscape-[^;]*/gs, "");
        }
      }
      const holdsText = HOLDS_TEXT.test(node.localName) || node.closest("foreignObject");
      for (const child of [...node.childNodes]) {
        if (!(child instanceof Element || (child instanceof Text && (holdsText || !child.data.trim())))) child.remove();
      }
      if (node.localName === "style") node.textContent = node.textContent.replace(/\/\*.*?\*\//gs, "");
    }
    return new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
  }

  const stripped = (blob) => (blob.type.startsWith("image/svg") ? strippedSvg(blob) : repainted(blob));

  Object.assign(form, { addressOf, stripped });
})();
