/** In a solo game, the leading GM's tab plays each foe's turn as it comes. */
import { hasTwoSides, playTurn, unplayedTurn } from "./play-turn.ts";
import { asLeader, isLeader, onLead, takeLead } from "../../foundry/settlement/leader.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** The fights that have stopped because a side is out. They go on if one of that side gets up, as by Undo. */
const halted = new WeakSet<Combat.Implementation>();

function playIfDue(combat: Combat.Implementation): void {
  const isSolo = (): boolean => game.settings.get(SYSTEM_ID, "solo") && combat.active;
  if (isSolo() && !hasTwoSides(combat)) halted.add(combat);
  else halted.delete(combat);
  const dueTurn = (): string | undefined => (isSolo() ? unplayedTurn(combat) : undefined);
  const turn = dueTurn();
  if (!turn) return;
  asLeader(() => {
    if (dueTurn() !== turn) return;
    // A tab that finds the turn still unplayed takes the lead, which brings it back here.
    void (isLeader() ? playTurn(combat, true) : takeLead());
  });
}

export function watchSoloTurns(): void {
  const playAll = (): void => game.combats.forEach(playIfDue);
  onLead(playAll);
  Hooks.on("timePuppets.settingChanged", playAll);
  Hooks.on("timePuppets.orderChanged", playIfDue);
  const resume = (): void => game.combats.filter((combat) => halted.has(combat)).forEach(playIfDue);
  for (const hook of ["updateActor", "deleteActiveEffect", "createCombatant", "updateCombatant"] as const)
    Hooks.on(hook, resume);
  // Removing whoever has the turn passes it on with no update to the combat.
  Hooks.on("combatTurnChange", (combat, previous) => {
    if (previous.combatantId && !combat.combatants.has(previous.combatantId)) playIfDue(combat);
  });
  Hooks.on("updateCombat", (combat, _changes, options) => {
    // The GM who steps back wants to stay there.
    if (foundry.utils.getProperty(options, "direction") !== -1) playIfDue(combat);
  });
}
