// Keeps a page in step with the project: swaps its pictures, reloads it when its text changes, and shows findings.
import { Panel } from "./panel.js";

const RETRY_MS = 1000;
const TYPED_INTO = "textarea, input:is([type=text], [type=number], [type=file], :not([type]))";
const { paths, run, tick } = document.getElementById("cardwright-live").dataset;
const ownPaths = JSON.parse(paths);
const panel = new Panel(ownPaths[0]);
const redrawnAt = new Map();
let heard = tick;
let events;
let hasTyping = false;

function pathOf(address) {
  const url = new URL(address, location.href);
  try {
    return url.origin === location.origin ? decodeURIComponent(url.pathname.slice(1)) : "";
  } catch {
    return "";
  }
}

function refresh(image) {
  const version = image.src && redrawnAt.get(pathOf(image.src));
  if (!version) return;
  // A browser keeps one picture for each address of a page, so the query has to differ. The server ignores it.
  const url = new URL(image.src);
  url.search = `v=${version}`;
  if (image.src !== url.href) image.src = url.href;
}

function reload() {
  if (hasTyping) panel.offerReload();
  else location.reload();
}

function hear(state) {
  if (state.run !== run && !hasTyping) return reload();
  heard = state.tick;
  const changed = new Set(state.changed);
  for (const each of changed) redrawnAt.set(each, state.tick);
  for (const image of document.images) refresh(image);
  panel.show(state);
  const linked = document.querySelectorAll("script[src], link[rel=stylesheet]");
  const parts = [...linked].map((each) => pathOf(each.src || each.href));
  if (state.run !== run || [...ownPaths, ...parts].some((each) => changed.has(each))) reload();
}

// A browser opens only six connections to a server, so a hidden tab gives up its own, and catches up when it is shown.
function listen() {
  events?.close();
  if (document.hidden) return;
  const own = (events = new EventSource(`${new URL("events", import.meta.url)}?since=${heard}`));
  own.onmessage = (event) => hear(JSON.parse(event.data));
  own.onerror = () => {
    own.close();
    setTimeout(() => {
      if (events !== own) return;
      panel.showStopped();
      listen();
    }, RETRY_MS);
  };
}

// A reload would interrupt someone who is filling in a form. A search keeps its words in the address.
document.addEventListener("input", ({ target }) => {
  hasTyping ||= target.matches(TYPED_INTO) && !target.closest("[role=search], .md-search");
});
document.addEventListener("load", ({ target }) => target instanceof HTMLImageElement && refresh(target), true);
document.addEventListener("visibilitychange", listen);
listen();
