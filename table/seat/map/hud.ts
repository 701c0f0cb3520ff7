import { button, find, h, icon, iconButton, present } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { renameDialog } from "../documents/dialogs.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas, game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { currentSample, session } from "../session.ts";
import type { Token } from "./token.ts";

export function openSheet({ actor }: Token): void {
  if (actor?.visible) void actor.sheet?.render({ force: true });
}

export function deleteControlled(): unknown {
  const ids = canvas.tokens.controlled.map(({ id }) => id);
  return canvas.scene?.deleteEmbeddedDocuments("Token", ids);
}

export async function undoMove(): Promise<void> {
  for (const { document } of canvas.tokens.controlled)
    await document.revertRecordedMovement(document.movementHistory.at(-1)?.movementId);
}

/** The button opens the actor's sheet, so it has the actor's name, unless that is shared with other tokens. */
function sheetButton(token: Token): HTMLElement {
  const { actor, actorLink, baseActor, name } = token.document;
  const ownName = actor && (actorLink || actor.name !== baseActor?.name);
  return button(ownName ? actor.name : name, "address-card", () => openSheet(token));
}

/** The tokens whose list of statuses is open. */
let listing = "";

/** The statuses that are offered for the token's type of actor, as in Foundry's token controls. */
function statusList({ actor }: Token, all: Token[]): HTMLElement {
  const offered = CONFIG.statusEffects.filter(({ hud = true }) => {
    if (typeof hud === "boolean") return hud;
    // Early releases of V13 fail so.
    if (!actor && hud.actorTypes && session.core === 13) throw new TypeError("A token with no actor has no type.");
    return hud.actorTypes?.includes(actor?.type ?? "") ?? true;
  });
  const buttons = offered.map(({ id, name, img }) => {
    const [label, active] = [game.i18n.localize(name), !actor?.statuses.has(id)];
    const onclick = async (): Promise<void> => {
      for (const token of all) await token.actor?.toggleStatusEffect(id, { active });
      drawHud();
    };
    const state = { "aria-label": label, "data-tooltip-text": label, "aria-pressed": String(!active) };
    return h("button.icon-button", { onclick, "data-status-id": id, ...state }, h("img", { src: img, alt: "" }));
  });
  return h("div.status-effects", ...buttons);
}

/** The value of the token's bar. As in Foundry, `+2` and `-1` are added to it. */
function barField({ document }: Token): HTMLElement | false {
  const bar = document.getBarAttribute("bar1");
  if (!bar) return false;
  const { attribute, value, max, editable } = bar;
  const label = say("Bar: {attribute}, of {max}", { attribute, max });
  const field = h("input.bar-value", { value, disabled: !editable, "aria-label": label, "data-tooltip-text": label });
  field.addEventListener("change", () => {
    const typed = field.value.trim();
    field.value = String(value);
    if (/^[-+]?\d+$/.test(typed))
      void document.actor?.modifyTokenAttribute(attribute, Number(typed), /^\D/.test(typed));
  });
  return field;
}

function controlsFor(token: Token, all: Token[]): (HTMLElement | false)[] {
  const { hidden, elevation, inCombat, movementHistory, parent } = token.document;
  const { isGM } = game.user;
  const update = (changes: object): unknown => {
    const updates = all.map(({ id }) => ({ _id: id, ...changes }));
    return parent?.updateEmbeddedDocuments("Token", updates);
  };
  const climb = (steps: number) => (): unknown =>
    update({ elevation: elevation + steps * (parent?.grid.distance ?? 0) });
  const toggleCombat = async (): Promise<void> => {
    const documents = all.map(({ document }) => document);
    const fighting = documents.flatMap(({ combatant }) => combatant?.id ?? []);
    if (inCombat) await game.combat?.deleteEmbeddedDocuments("Combatant", fighting);
    else await (getDocumentClass("Token") as typeof TokenDocument).createCombatants(documents);
    drawHud();
  };
  const selection = all.map(({ id }) => id).join();
  const toggleList = (): void => {
    listing = listing === selection ? "" : selection;
    drawHud();
  };
  return [
    all.length > 1 ? h("strong", say("{count} tokens", { count: all.length })) : sheetButton(token),
    all.length === 1 && barField(token),
    all.length === 1 && iconButton(say("Rename token"), "pen", () => renameDialog(token.document)),
    iconButton(say("Target (T)"), "crosshairs", () => token.setTarget(!token.isTargeted), token.isTargeted),
    iconButton(say("Status effects"), "certificate", toggleList, listing === selection),
    listing === selection && statusList(token, all),
    iconButton(say("Climb"), "angles-up", climb(1)),
    iconButton(say("Descend"), "angles-down", climb(-1)),
    movementHistory.length > 0 && iconButton(say("Undo the last move (Ctrl+Z)"), "rotate-left", undoMove),
    isGM && iconButton(say("In combat"), "hand-fist", toggleCombat, inCombat),
    isGM && iconButton(say("Hidden from players"), "eye-slash", () => update({ hidden: !hidden }), hidden),
    isGM && iconButton(say("Delete token"), "trash", deleteControlled),
  ];
}

/** The bar under the map: what can be done with the selected tokens, or else how to begin. */
export function drawHud(): void {
  const all = canvas.tokens.controlled;
  const token = all[0];
  const mine = canvas.tokens.placeables.find(
    ({ actor, isVisible }) => isVisible && actor && actor === game.user.character,
  );
  const idle = [mine && sheetButton(mine)];
  find("#token-hud").replaceChildren(...present(token ? controlsFor(token, all) : idle));
}

/** Foundry's token controls hold their list of statuses from the start, so binding them opens ours. */
export const tokenHud = {
  get element(): HTMLElement {
    return find("#token-hud");
  },
  get object(): Token | undefined {
    return canvas.tokens.controlled[0];
  },
  async bind({ id }: Token): Promise<void> {
    listing = id;
    drawHud();
  },
};

export function drawPlayers(): void {
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  find("#players").replaceChildren(
    h("strong", { style: `--seat: ${game.user.color}` }, game.user.name),
    ...others.map(({ name, color }) =>
      h("span", {
        role: "img",
        style: `--seat: ${color}`,
        "aria-label": say("{name} is here", { name }),
        "data-tooltip": true,
      }),
    ),
  );
}

/** How to use the map, shown until play begins or the user closes it. */
export function showMapHelp(): void {
  const { hint } = currentSample();
  const tip = hint
    ? say(hint)
    : say("Drag a token to move it. Right-click one to target it. Double-click yours for its sheet.");
  const note = h("p", { id: "map-help" }, icon("lightbulb"), h("span", tip));
  note.append(iconButton(say("Close this tip"), "xmark", () => (note.hidden = true)));
  for (const hook of ["createChatMessage", "updateScene"]) Hooks.once(hook, () => (note.hidden = true));
  find("#players").after(note);
  find("#map-tools").prepend(iconButton(say("How to use the map"), "question", () => (note.hidden = !note.hidden)));
}
