// Runs Cardwright in a thread of its own, under Pyodide. pipeline/editor/page/ has the Python half.
const LIBRARIES = "/cardwright";
const PROJECT = "/project";
const PREVIEW_PIXELS = 1400;
const isPhotograph = (path) => /\.(png|jpe?g|webp)$/i.test(path);
const shared = (path) => new URL(`../editor/${path}`, import.meta.url).href;
const LISTEN_EVERY_MS = 25;
let isInterrupted, python, editor, pictures, gameFolder;

async function fetched(address) {
  const response = await fetch(address);
  // `cardwright serve` says why it has no editor.
  const isExplained = response.status === 500 && response.headers.get("content-type")?.startsWith("text/plain");
  if (!response.ok) throw new Error(isExplained ? await response.text() : `${address} could not be fetched`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Python asks for a dictionary in the middle of a check, and cannot await it. */
function fetchedAtOnce(path) {
  const request = new XMLHttpRequest();
  request.open("GET", shared(`data/${path}.bin`), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${path} could not be fetched`);
  return new Uint8Array(request.response);
}

/** What page/images.py reads in place of a photograph. */
async function noteOf(bytes) {
  const image = await createImageBitmap(new Blob([bytes]));
  const { width, height } = image;
  const scale = Math.min(1, PREVIEW_PIXELS / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, canvas.width, canvas.height);
  const address = new FileReaderSync().readAsDataURL(await canvas.convertToBlob({ type: "image/webp", quality: 0.9 }));
  return JSON.stringify({ width, height, address });
}

const place = async (path, name, bytes) => python.FS.writeFile(path, isPhotograph(name) ? await noteOf(bytes) : bytes);

async function start({ game, folder }) {
  gameFolder = folder;
  const loading = import(shared("pyodide.mjs")).then(({ loadPyodide }) => loadPyodide({ indexURL: shared("") }));
  const archives = [shared("toolkit.zip"), `${folder}/fonts.zip`, `${folder}/game.zip`].map(fetched);
  const [toolkit, fonts, sources] = await Promise.all(archives);
  python = await loading;
  for (const each of [toolkit, fonts]) python.unpackArchive(each, "zip", { extractDir: LIBRARIES });
  python.unpackArchive(sources, "zip", { extractDir: PROJECT });
  python.runPython(`import sys; sys.path.append("${LIBRARIES}"); sys.dont_write_bytecode = True`);
  const listing = JSON.parse(python.FS.readFile(`${PROJECT}/pictures.json`, { encoding: "utf8" }));
  pictures = new Map(Object.entries(listing.cards));
  for (const path of listing.game.filter(isPhotograph)) {
    await place(`${PROJECT}/${path}`, path, python.FS.readFile(`${PROJECT}/${path}`));
  }
  editor = python.pyimport("cardwright.pipeline.editor.page.starting").start(PROJECT, game, fetchedAtOnce);
}

async function answer(kind, question) {
  if (kind === "start") return start(question);
  if (kind === "picture") return place("/tmp/picture", question.name, new Uint8Array(await question.blob.arrayBuffer()));
  for (const [path, name] of Object.entries(pictures.get(question.id) ?? {})) {
    await place(`${PROJECT}/${path}`, name, await fetched(`${gameFolder}/pictures/${name}`));
  }
  pictures.delete(question.id);
  const steps = editor.answer(kind, JSON.stringify(question));
  try {
    for (let heard = performance.now(); !isInterrupted; ) {
      const { value } = steps.next();
      if (value) return JSON.parse(value);
      if (performance.now() - heard > LISTEN_EVERY_MS) heard = await new Promise((go) => setTimeout(() => go(performance.now())));
    }
  } finally {
    steps.destroy();
  }
}

onmessage = ({ data: { kind, question } }) => {
  if ((isInterrupted = kind === "interrupt")) return;
  answer(kind, question).then(
    (result) => postMessage({ result }),
    (error) => postMessage({ failure: String(error) }),
  );
};
