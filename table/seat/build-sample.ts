import { SEATS, type Data } from "../protocol.ts";
import type { Sample, SampleScene } from "../samples/sample.ts";
import type { Actor } from "./documents/actor.ts";
import { getDocumentClass } from "./config.ts";
import type { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { LEVELS } from "../shared/ownership.ts";
import { game } from "./game.ts";
import { splitSettingId } from "./settings.ts";

const SQUARE = 100;

/** Returns the tokens that fight. */
async function buildScene({ name, background, columns, rows, tokens }: SampleScene): Promise<TokenDocument[]> {
  const data = { name, background: { src: background }, width: columns * SQUARE, height: rows * SQUARE, padding: 0 };
  const scene = (await getDocumentClass("Scene").create(data)) as Scene;
  const sources: Data[] = [];
  for (const { actor, column, row, overrides } of tokens) {
    const base: Actor | undefined = game.actors.getName(actor);
    if (!base) throw new Error(`The sample places "${actor}", who is not one of its actors.`);
    sources.push((await base.getTokenDocument({ x: column * SQUARE, y: row * SQUARE, ...overrides })).toObject());
  }
  const placed = (await scene.createEmbeddedDocuments("Token", sources)) as TokenDocument[];
  return placed.filter((_, index) => tokens[index]?.fights !== false);
}

/** Creates a sample as a Guide would, so that the system's own code has its say in each document. */
export async function buildSample({ settings = {}, actors = [], scene, combat }: Sample): Promise<void> {
  for (const [id, value] of Object.entries(settings)) await game.settings.set(...splitSettingId(id), value);
  for (const { owner, ...data } of actors) {
    const player = owner && game.users.get(SEATS[owner]._id);
    const ownership = { default: LEVELS.NONE, ...(player && { [player.id]: LEVELS.OWNER }) };
    const prototypeToken = { texture: { src: data.img } };
    const [actor] = await getDocumentClass("Actor").createDocuments([{ ...data, ownership, prototypeToken }]);
    if (player && !player.character) await player.update({ character: actor?.id });
  }
  const fighters = await buildScene(scene);
  if (combat) {
    await TokenDocument.createCombatants(fighters);
    await game.combat?.startCombat();
  }
}
