// On a narrow screen the preview lies below the form, so a small copy of the face stays in a corner and leads to it.
(() => {
  "use strict";
  const { part } = window.cardwright;
  const face = part("true-face");
  let isInSight = false;
  let lastField;

  function show() {
    part("peek").hidden = isInSight || face.hidden;
    if (face.src) part("peek").firstChild.src = face.src;
  }

  new MutationObserver(show).observe(face, { attributeFilter: ["src", "hidden"] });
  new IntersectionObserver((seen) => {
    const { isIntersecting, boundingClientRect } = seen.at(-1);
    isInSight = isIntersecting || boundingClientRect.top < 0;
    show();
  }).observe(part("preview"));

  part("form").addEventListener("focusin", ({ target }) => (lastField = target));
  part("peek").onclick = () => {
    part("back").hidden = !lastField;
    part("preview").focus({ preventScroll: true });
    face.scrollIntoView({ block: "center" });
  };
  part("back").onclick = () => {
    part("back").hidden = true;
    lastField.focus();
  };
})();
