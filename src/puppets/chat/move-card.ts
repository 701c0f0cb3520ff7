import { ActionCard } from "../../foundry/data/action-card.ts";

/** An action spent on moving where there is no map (P27). */
export class MoveCard extends ActionCard {
  get template(): string {
    return "puppets/move-card";
  }
}
