import { clamp } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { closest, find, followPointer, iconButton } from "../../shared/dom.ts";
import { getProperty } from "../../shared/objects.ts";
import { say } from "../../shared/words.ts";
import { acceptDrops } from "../applications/drag.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { Position, Scene } from "../documents/scene.ts";
import { canvas, game, ui } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isTyping } from "../keyboard.ts";
import { notifications } from "../notifications.ts";
import { fitView, pointAt, setView, view, world } from "./board.ts";
import { deleteControlled, openSheet, undoMove } from "./hud.ts";
import type { Token } from "./token.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function tokenOf(element: Element | null): Token | undefined {
  return canvas.tokens.get(element?.closest<HTMLElement>(".token")?.dataset.tokenId ?? "");
}

/** Where a token lands after going so many pixels: on a square, inside the scene. */
function landing({ document }: Token, dx: number, dy: number): Position {
  const { width, height, dimensions } = document.parent as Scene;
  const { size, sceneX, sceneY } = dimensions;
  const snap = (at: number, from: number, length: number): number =>
    Math.round(clamp(at, from, from + length - size) / size) * size;
  const { x, y, elevation } = document;
  return { x: snap(x + dx, sceneX, width), y: snap(y + dy, sceneY, height), elevation };
}

/** A token turns to face the way that it goes, unless its rotation is locked. At 0 degrees it faces south. */
function facing({ document }: Token, to: Position): number {
  const [dx, dy] = [to.x - document.x, to.y - document.y];
  if (document.lockRotation || (dx === 0 && dy === 0)) return document.rotation;
  return (Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 270) % 360;
}

async function moveControlled(dx: number, dy: number): Promise<void> {
  const movement: Data = {};
  const updates = canvas.tokens.controlled.map((token) => {
    const to = landing(token, dx, dy);
    movement[token.id] = { waypoints: [to] };
    return { _id: token.id, rotation: facing(token, to) };
  });
  await canvas.scene?.updateEmbeddedDocuments("Token", updates, { movement });
}

function toggleTarget(token: Token, { shiftKey }: MouseEvent | KeyboardEvent): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

function dragToken(token: Token, event: PointerEvent): void {
  const { ruler, document } = token;
  const ghost = token.element.cloneNode(true) as HTMLElement;
  Object.assign(ghost, { className: "token ghost", inert: true });
  delete ghost.dataset.tokenId;
  let offset: [number, number] = [0, 0];
  const move = (dx: number, dy: number): void => {
    offset = [dx / view.scale, dy / view.scale];
    const to = landing(token, ...offset);
    ghost.style.translate = `${to.x}px ${to.y}px`;
    ruler.refresh({
      plannedMovement: { [game.user.id]: { history: document.movementHistory, foundPath: [document, to] } },
    });
    if (ghost.isConnected) return;
    world.append(ghost);
    // Foundry's preview is a copy of the document, which its actor goes on listing after the drag.
    void document.clone({}, { keepId: true });
  };
  followPointer(event, move, (moved) => {
    ghost.remove();
    ruler.refresh({ plannedMovement: {} });
    if (moved) void moveControlled(...offset);
  });
}

/** A press on your own token selects and drags it, on another's targets it, and on the ground pans. */
function onPress(event: PointerEvent): void {
  const token = tokenOf(closest(event, ".token"));
  if (event.button === 2 && token) return toggleTarget(token, event);
  if (closest(event, "button")) return;
  if (token?.isOwner) {
    if (event.shiftKey && token.controlled) return token.release();
    token.control({ releaseOthers: !event.shiftKey && !token.controlled });
    return dragToken(token, event);
  }
  const { x, y } = view;
  followPointer(
    event,
    (dx, dy) => setView({ x: x + dx, y: y + dy }),
    (moved) => {
      if (!moved && token) toggleTarget(token, event);
      else if (!moved) canvas.tokens.releaseAll();
    },
  );
}

function onKey(event: KeyboardEvent): void {
  if (isTyping(event)) return;
  const focused = tokenOf(document.activeElement);
  const pointed = tokenOf(world.querySelector(".token:hover")) ?? focused;
  const size = canvas.scene?.grid.size ?? 0;
  const arrow = ARROWS[event.key];
  const key = event.key.toLowerCase();
  if (key === "t" && pointed) return toggleTarget(pointed, event);
  // The other keys have their own uses in a window or a list.
  if (closest(event, ".application, #sidebar, #chat")) return;
  if (arrow) {
    if (canvas.tokens.controlled.length === 0) focused?.control();
    void moveControlled(arrow[0] * size, arrow[1] * size);
  } else if (key === "z" && (event.ctrlKey || event.metaKey)) void undoMove();
  else if (key === "enter" && focused?.actor?.visible) openSheet(focused);
  else if ((key === " " || key === "enter") && focused?.isOwner === false) toggleTarget(focused, event);
  else if (key === " " && focused) focused.control({ releaseOthers: !event.shiftKey });
  else if (key === "delete" && game.user.isGM) deleteControlled();
}

function zoom(event: WheelEvent): void {
  event.preventDefault();
  const { x, y } = pointAt(event);
  setView({ scale: view.scale * Math.exp(-event.deltaY / 800) });
  setView({ x: event.clientX - x * view.scale, y: event.clientY - y * view.scale });
}

/** The world's copy of a compendium's actor. It is imported once, or again if that copy has been given a new name. */
async function worldCopy(original: Document): Promise<Actor> {
  const imported = game.actors.find(
    (actor) => actor.name === original.name && getProperty(actor, "_stats.compendiumSource") === original.uuid,
  );
  return imported ?? ((await Actor.create(game.actors.fromCompendium(original, { clearFolder: true }))) as Actor);
}

async function placeActor(data: Data, event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const point = pointAt(event);
  if (!scene || !Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event) || data.type !== "Actor") return;
  if (!game.user.isGM) return notifications.warn(say("Only the Guide may place tokens."));
  const dropped = await Actor.fromDropData(data);
  const actor = dropped.pack ? await worldCopy(dropped) : (dropped as Actor);
  const corner = (at: number): number => Math.floor(at / scene.grid.size) * scene.grid.size;
  const token = await actor.getTokenDocument(
    { x: corner(point.x), y: corner(point.y), level: canvas.level?.id, elevation: canvas.level?.elevation.base ?? 0 },
    { parent: scene },
  );
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function activateBoard(): void {
  const board = acceptDrops(find("#board"), placeActor);
  board.append(world);
  board.addEventListener("pointerdown", onPress);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const type of ["pointerover", "pointerout"]) {
    board.addEventListener(type, (event) => {
      const combatant = tokenOf(closest(event, ".token"))?.document.combatant;
      if (combatant) ui.combat?.hoverCombatant(combatant, type === "pointerover");
    });
  }
  board.addEventListener("wheel", zoom, { passive: false });
  board.addEventListener("dblclick", (event) => {
    const token = tokenOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!token) return;
    // Its two clicks have taken aim and let go again.
    if (!token.isOwner) token.setTarget(true, { releaseOthers: !event.shiftKey });
    openSheet(token);
  });
  addEventListener("keydown", onKey);
  new ResizeObserver(fitView).observe(board);
  find("#map-tools").append(iconButton(say("Fit the map to the view"), "expand", fitView));
}
