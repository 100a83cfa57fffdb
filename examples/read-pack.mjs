// Reads a pack as an engine would. Usage: node read-pack.mjs PACK_FOLDER [OP...]
// The ops are those that your engine can play.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const [folder = ".", ...knownOps] = process.argv.slice(2);
const read = (name) => readFileSync(join(folder, name));

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const pack = JSON.parse(read("pack.json"));
if (pack.meta.format > 1) refuse(`Format ${pack.meta.format} is newer than this engine.`);

for (const [, digest, name] of read("SHA256SUMS").toString().matchAll(/^(\w{64}) {2}(.+)$/gm)) {
  if (createHash("sha256").update(read(name)).digest("hex") !== digest) refuse(`${name} is damaged.`);
}

const cards = new Map(pack.cards.map((card) => [card.id, card]));
console.log(`${pack.meta.name} ${pack.meta.version}: ${cards.size} cards`);

// A slot is one id, a list of ids, or each id with its number of copies.
function copiesIn(slot) {
  if (typeof slot === "string") return [slot];
  if (Array.isArray(slot)) return slot;
  return Object.entries(slot ?? {}).flatMap(([id, copies]) => Array(copies).fill(id));
}

for (const deck of pack.decks ?? []) {
  const held = Object.keys(pack.deck_limits.slots).flatMap((slot) => copiesIn(deck[slot]));
  const first = cards.get(held[0]);
  console.log(`${deck.name}: ${held.length} cards, such as ${first?.name} (${first?.cardwright.images.png})`);
}

// Effects lie in whichever fields hold rules text, and inside one another.
function* opsIn(value) {
  if (value === null || typeof value !== "object") return;
  if (typeof value.op === "string") yield value.op;
  for (const part of Object.values(value)) yield* opsIn(part);
}

for (const card of cards.values()) {
  const unknown = [...new Set(opsIn(card))].filter((op) => !knownOps.includes(op));
  console.log(`${card.name}: ${unknown.length ? `needs ${unknown.join(", ")}` : "playable"}`);
}
