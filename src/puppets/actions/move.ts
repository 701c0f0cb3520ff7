import type { Posted } from "../../foundry/cards/post.ts";
import { say } from "../../foundry/text.ts";
import { acting, postDeed, priceFor } from "./acting.ts";

/** Spends an action on moving, for a fight with no map (P27). */
export async function move(actor: Actor.Implementation | undefined): Promise<Posted> {
  const fighter = acting(actor);
  return (
    fighter &&
    postDeed(fighter, {
      type: "move",
      title: say("PUPPETS.move.title", { feet: fighter.body.speed }),
      price: priceFor(fighter),
    })
  );
}
