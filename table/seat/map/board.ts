import { clamp } from "es-toolkit";
import { find, h, icon } from "../../shared/dom.ts";
import { openDocument } from "../applications/enrich.ts";
import { CONFIG } from "../config.ts";
import type { Scene } from "../documents/scene.ts";
import { canvas, game, ui } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { drawHud } from "./hud.ts";
import { line } from "./ruler.ts";

/** The scene in its own pixels. The view moves and scales it. */
export const world = h("div", { id: "world" });
export const view = { x: 0, y: 0, scale: 1 };

/** Room that the stage's own controls take, above and below. */
const INSET = 44;

export function setView(next: Partial<typeof view>): void {
  Object.assign(view, next, { scale: clamp(next.scale ?? view.scale, 0.05, 3) });
  world.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
  world.style.setProperty("--pixel", `${1 / view.scale}px`);
}

export function fitView(): void {
  if (!canvas.scene) return;
  const { width, height, dimensions } = canvas.scene;
  const { clientWidth, clientHeight } = find("#board");
  const scale = Math.min((clientWidth - 12) / width, Math.max(clientHeight * 0.85, clientHeight - 2 * INSET) / height);
  const centre = (room: number, length: number, margin: number): number => (room - length * scale) / 2 - margin * scale;
  setView({
    scale,
    x: centre(clientWidth, width, dimensions.sceneX),
    y: centre(clientHeight, height, dimensions.sceneY),
  });
}

/** The scene's point under the pointer. */
export function pointAt({ clientX, clientY }: MouseEvent): { x: number; y: number } {
  return { x: (clientX - view.x) / view.scale, y: (clientY - view.y) / view.scale };
}

/** Walls and notes are only drawn: nothing here blocks sight or movement. */
function markings({ walls, notes }: Scene): HTMLElement[] {
  const lines = (game.user.isGM ? walls : []).map(({ c: [x = 0, y = 0, toX = 0, toY = 0], door }) =>
    line({ x, y }, { x: toX, y: toY }, door ? "door" : "wall"),
  );
  const pins = notes.flatMap(({ x, y, entryId, pageId, text }) => {
    const entry = game.journal.get(entryId);
    const target = entry?.pages.get(pageId) ?? entry;
    if (!target?.visible) return [];
    const named = { "aria-label": text || target.name, "data-tooltip-text": text || target.name };
    const style = `left: ${x}px; top: ${y}px`;
    return h("button.note", { style, onclick: () => openDocument(target), ...named }, icon("book-open"));
  });
  return [...lines, ...pins];
}

export function drawScene(scene: Scene | null): void {
  canvas.scene = null;
  syncTokens();
  world.replaceChildren();
  Object.assign(canvas, { scene, ready: !!scene });
  if (scene) {
    const { width, height, background, dimensions } = scene;
    const box = `left: ${dimensions.sceneX}px; top: ${dimensions.sceneY}px; width: ${width}px; height: ${height}px`;
    world.style.setProperty("--square", `${dimensions.size}px`);
    const picture = background.src && h("img", { src: background.src, alt: "", draggable: "false" });
    world.append(h("div", { id: "scene", style: box }, picture), ...markings(scene));
    syncTokens();
    fitView();
    Hooks.callAll("canvasReady", canvas);
  }
  drawHud();
  void ui.combat?.render();
}

/** Gives each token of the scene in view its object, and takes the others away. */
export function syncTokens(): void {
  const { objects } = canvas.tokens;
  for (const token of objects.filter(({ id }) => !canvas.scene?.tokens.has(id))) {
    token.destroy();
    token.element.remove();
    objects.delete(token.id);
  }
  for (const document of canvas.scene?.tokens.filter(({ id }) => !objects.has(id)) ?? []) {
    const token = new CONFIG.Token.objectClass(document);
    objects.set(token.id, token);
    world.append(token.element);
    token.refresh();
  }
}
