/** Awarding coins, and spending them in the shop. */
import { actorRefOf } from "../../foundry/actor-ref.ts";
import { type Answers, ask, confirmed } from "../../foundry/applications/dialog.ts";
import { type FormField, checkField, numberField } from "../../foundry/applications/form-fields.ts";
import { postAction } from "../../foundry/cards/action.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { stateOf } from "../../foundry/combat/state.ts";
import { actionCardOf } from "../../foundry/data/action-card.ts";
import { cardOf } from "../../foundry/data/card.ts";
import { gameNamed } from "../../foundry/data/games.ts";
import type { CommandParser } from "../../foundry/data/inline-command.ts";
import { type ItemModel, countedWords, stackOf } from "../../foundry/data/item.ts";
import { partyOf, whyNoParty } from "../../foundry/data/party.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { numberIn } from "../../foundry/dom/input.ts";
import { requireGM, requireOwnSupplies } from "../../foundry/guards.ts";
import { localize, localizeCount, refuse } from "../../foundry/i18n.ts";
import { MAX_COINS } from "../../foundry/limits.ts";
import { cardIdsOf } from "../../foundry/settlement/card-index.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { copyOfItem } from "../../foundry/settlement/moves.ts";
import { AWARDS, AwardCard } from "../chat/award-card.ts";
import { adventurerOf } from "../models/adventurer.ts";
import { priceOf } from "../models/goods.ts";
import { GAME_ID, type Somebody, actingAdventurer } from "./acting.ts";
import type { Stock } from "./shop.ts";

/** Splits coins among adventurers, by default those of the party who live. With no amount, a dialog asks. */
export async function award(coins?: number, actors?: readonly Actor.Implementation[]): Promise<Posted> {
  if (!requireGM()) return undefined;
  const living = partyOf(GAME_ID).filter((actor) => stateOf(actor) !== "dead");
  const among = [...new Set(actors ?? living)];
  if (among.length === 0) return refuse(whyNoParty(GAME_ID, "RETRA.noParty"));
  if (!among.every((actor) => adventurerOf(actor) && !actor.pack)) return refuse("RETRA.notAdventurer");
  if (coins === undefined) return askToAward(among);
  const title = phrase("RETRA.award.of", { coins: phrase("RETRA.coins", { count: coins }) });
  return postAction({
    type: "award",
    forAll: true,
    title,
    system: { coins, targets: among.map((actor) => actorRefOf(actor)) },
  });
}

async function askToAward(among: readonly Actor.Implementation[]): Promise<Posted> {
  const fields: { coins: FormField<number> } & Record<`to${string}`, FormField<boolean>> = {
    coins: numberField("RETRA.fields.coins", 100, 1, MAX_COINS),
    ...Object.fromEntries(among.map(({ id, name }) => [`to${id}`, { ...checkField("", true), label: name }])),
  };
  const chosen = (answers: Answers<typeof fields>): Actor.Implementation[] =>
    among.filter(({ id }) => answers[`to${id}`]);
  const answers = await ask({
    skin: GAME_ID,
    title: localize("RETRA.award.title"),
    submit: "RETRA.award.submit",
    fields,
    check: (typed) => (chosen(typed).length > 0 ? undefined : localize("RETRA.award.nobody")),
  });
  return answers && award(answers.coins, chosen(answers));
}

/** One at a time, so that a second click on a link finds the card of the first. */
const awarding = new foundry.utils.Semaphore();

/** Asks first if the last award that stands was of the same sum, which is what a second click would make. */
async function awardOnce(coins: number): Promise<Posted> {
  const id = cardIdsOf(AWARDS).findLast((each) => !actionCardOf(game.messages.get(each))?.undone);
  const last = cardOf(game.messages.get(id ?? ""));
  const isAgain = game.user.isGM && last instanceof AwardCard && last.coins === coins;
  const values = { coins: localizeCount("RETRA.coins", coins) };
  return isAgain && !(await confirmed(gameNamed(GAME_ID), "RETRA.award.again", values)) ? undefined : award(coins);
}

/** `[[/award 3300]]`, with or without marks between the thousands. */
export const inlineAward: CommandParser = ([word = "", ...rest]) => {
  const coins = numberIn(word) ?? 0;
  if (rest.length > 0 || !Number.isInteger(coins) || coins < 1 || coins > MAX_COINS)
    return { problem: localize("RETRA.award.amount", { most: MAX_COINS }) };
  return {
    game: GAME_ID,
    icon: "coins",
    label: localizeCount("RETRA.coins", coins),
    run: () => awarding.add(() => awardOnce(coins)),
  };
};

/** What a lot of ammunition costs if it has no price of its own, since one arrow is worth less than a coin (R33). */
const AMMUNITION_PRICE = 2;

export interface Lot {
  readonly quantity: number;
  readonly price: number;
}

/** What the shop asks for a ware. Gear is sold by the lot that it comes in, such as 20 arrows. */
export function lotOf(ware: ItemModel, { weapons, gear }: Stock): Lot {
  const quantity = Math.max(1, stackOf(ware.parent)?.quantity ?? 1);
  const isAmmunition = gear.some((each) => each === ware && weapons.some((weapon) => weapon.shoots(each)));
  return { quantity, price: quantity * (priceOf(ware) ?? 0) || (isAmmunition ? AMMUNITION_PRICE : 0) };
}

export async function buy(actor: Somebody, ware: ItemModel, lot: Lot): Promise<Posted> {
  const buyer = actingAdventurer(actor);
  if (!buyer || !requireOwnSupplies(buyer.parent)) return undefined;
  const [{ name, img }, coins] = [ware.parent, expected(buyer, "coins")];
  if (lot.price > coins)
    return refuse("RETRA.shop.tooDear", { name, price: localizeCount("RETRA.coins", lot.price), coins });
  return postAction({
    type: "purchase",
    actor: buyer.parent,
    title: countedWords(ware.parent, lot.quantity),
    about: { item: ware.parent },
    system: { ...lot, img: img ?? "", ware: copyOfItem(ware.parent) },
  });
}
