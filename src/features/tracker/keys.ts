/** A whole turn from the keyboard. Each key does what a button on the tracker or on a card does. */
import { sortBy } from "es-toolkit";
import { undo } from "../../foundry/cards/amend.ts";
import { isAlly } from "../../foundry/combat/aim.ts";
import { isTargeted, setTargets } from "../../foundry/combat/targets.ts";
import { actionCardOf } from "../../foundry/data/action-card.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { actingActors } from "../../foundry/data/party.ts";
import { isActing } from "../../foundry/data/squad.ts";
import { feetApart } from "../../foundry/distance.ts";
import { actionEvent } from "../../foundry/dom/action-event.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { isFoe, playTurn } from "../squads/index.ts";

interface Key {
  readonly binding: foundry.helpers.interaction.ClientKeybindings.KeybindingActionBinding;
  run(event: Event): unknown;
}

/**
 * The default keys lie side by side under the right hand, while the left moves the token. Foundry's own defaults use
 * none of them.
 */
const KEYS = {
  nextTarget: { binding: { key: "KeyJ" }, run: withFighter(nextTarget) },
  attack: { binding: { key: "KeyK" }, run: withFighter(attack) },
  endTurn: { binding: { key: "KeyL" }, run: withFighter(endTurn) },
  undo: { binding: { key: "KeyZ", modifiers: ["SHIFT"] }, run: undoNewest },
} satisfies Record<string, Key>;

export function registerKeys(): void {
  for (const [name, { binding, run }] of Object.entries(KEYS)) {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `TP.keys.${name}`,
      editable: [binding],
      onDown: ({ event }) => {
        void run(event);
        return true;
      },
    });
  }
}

/** "Key: K", as this user has set it, for a button's tooltip. Blank if they have removed it. */
export function keyHint(name: keyof typeof KEYS): string {
  const [binding] = game.keybindings.get(SYSTEM_ID, name);
  if (!binding) return "";
  const key = foundry.helpers.interaction.KeyboardManager.getKeycodeDisplayString(binding.key);
  return localize("TP.keys.hint", { key: [...binding.modifiers, key].join("+") });
}

/** The keys act for whoever has the turn if that is one of the user's, and otherwise for a player's own character. */
function withFighter(act: (fighter: Combatant.Implementation, event: Event) => unknown): Key["run"] {
  return (event) => {
    const own = game.combat?.turns.filter((each) => each.isOwner && each.actor) ?? [];
    const acting = own.filter(isActing);
    const fighter =
      acting.find(({ isDefeated }) => !isDefeated) ??
      acting[0] ??
      own.find(({ actor }) => actor && actingActors().includes(actor));
    return fighter ? act(fighter, event) : refuse("TP.keys.noFighter");
  };
}

/** Goes round the opponents who are still in the fight, the nearest first. */
function nextTarget({ actor, token, parent }: Combatant.Implementation): void {
  const isOpponent = (each: Combatant.Implementation): boolean =>
    each.visible && !each.isDefeated && each.actor !== null && actor !== null && !isAlly(actor, each.actor);
  const opponents = sortBy(parent?.turns.filter(isOpponent) ?? [], [(each) => feetApart(token, each.token) ?? 0]);
  const next = opponents[(opponents.findLastIndex(isTargeted) + 1) % opponents.length];
  if (next) setTargets([next]);
  else refuse("TP.keys.noOpponent");
}

/** Presses the main button of the fighter's row, which for a foe plays its turn. */
function attack(fighter: Combatant.Implementation, event: Event): unknown {
  const { actor, parent } = fighter;
  if (game.user.isGM && isFoe(actor) && isActing(fighter)) return playTurn(parent);
  const definition = actor && gameOf(actor);
  const [first] = (actor && definition?.rowButtons(actor)) ?? [];
  if (!actor || !definition || !first) return undefined;
  const button = document.createElement("button");
  Object.assign(button.dataset, { action: first.action, key: first.key });
  return definition.controls[first.action]?.(actor, { ...actionEvent(event, button), ask: false });
}

async function endTurn(fighter: Combatant.Implementation): Promise<unknown> {
  return isActing(fighter) && fighter.parent?.started ? fighter.parent.nextTurn() : refuse("TP.keys.notYourTurn");
}

/** Undoes the user's newest card that stands, so a second press takes back the one before. */
async function undoNewest(): Promise<void> {
  const isOwn = (message: ChatMessage.Implementation): boolean =>
    message.isAuthor && actionCardOf(message)?.undone === false;
  const card = actionCardOf(game.messages.contents.findLast(isOwn));
  return card ? undo(card) : refuse("TP.keys.nothingToUndo");
}
