/** For whoever writes an adventure: `npx tsx test/content/tune.ts the-ice-house [easy|fair|hard|grim|deadly]`. */
import { balance } from "../../src/puppets/rules/forecast.ts";
import { idOf } from "../../tools/content/entries.ts";
import { adventures, fightersFor, figuresFor, printedFor } from "./fights.ts";

const [slug, deadliness = "fair"] = process.argv.slice(2);
const scene = adventures.flatMap(({ scenes }) => scenes).find(({ _id }) => _id === idOf("puppets", slug));
if (!scene) throw new Error(`There is no scene "${slug}".`);
const nameOf = (actorId) => scene.tokens.find((token) => token.actorId === actorId).name.replace(/ \d+$/, "");
const percent = (share) => (share < 1 ? "under 1%" : share > 99 ? "over 99%" : `${Math.round(share)}%`);

for (const guests of [5, 4, 3, 2]) {
  const { lineups = [] } = balance({ fighters: fightersFor(scene, guests), deadliness, seed: 1 });
  const offers = lineups.map(({ counts, forecast }) => {
    const foes = Object.entries(counts).map(([kind, count]) => `${String(count)} × ${nameOf(kind)}`);
    return `${foes.join(", ")} (${percent(forecast.deadliness * 100)})`;
  });
  console.log(`Balance, ${deadliness} for ${guests}: ${offers.join("; or ")}`);
}
for (const { guests, change } of printedFor(scene)) {
  const { death, wins, rounds } = figuresFor(scene, guests, change);
  console.log(`| ${guests} | ${change} | ${percent(death)} | ${percent(wins)} | ${rounds} |`);
}
