import { postAction } from "../../foundry/cards/action.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import type { FighterModel } from "../models/fighter.ts";
import type { Price } from "../rules/turn.ts";
import { acting, fighterAction, priceFor } from "./acting.ts";

/** Spends an action on moving, for a fight with no map (P27). */
export async function move(actor: Actor.Implementation | undefined): Promise<Posted> {
  const fighter = acting(actor);
  return (
    fighter &&
    postAction(
      fighterAction(fighter, {
        type: "move",
        title: phrase("PUPPETS.move.title", { feet: fighter.body.speed }),
        price: priceOfMove(fighter),
      }),
    )
  );
}

export function priceOfMove(fighter: FighterModel): Price {
  return priceFor(fighter, { immobile: fighter.paceBy(expected).speed === 0 });
}
