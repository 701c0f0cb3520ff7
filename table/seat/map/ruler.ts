import { range, windowed } from "es-toolkit";
import { h } from "../../shared/dom.ts";
import type { Measurement, Position, Scene } from "../documents/scene.ts";
import { game } from "../game.ts";
import type { Token } from "./token.ts";

interface RulerWaypoint extends Position {
  stage: "passed" | "planned";
  /** Summed from the start of the token's recorded movement. */
  measurement: Measurement;
  previous: RulerWaypoint | null;
}

type Point = Pick<Position, "x" | "y">;

interface Style {
  color: string | number;
  alpha: number;
  width?: number;
}

interface Label {
  cost: { total: string; units: string };
}

interface RulerData {
  plannedMovement: Record<string, { history: Position[]; foundPath: Position[] }>;
}

/** Holds the ruler that is on show. */
export const measurement = h("div.ruler", { id: "measurement" });

function css({ color }: Style): string {
  return typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;
}

export function line(from: Point, to: Point, name: string, style = ""): HTMLElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const place = `left: ${from.x}px; top: ${from.y}px; width: ${Math.hypot(dx, dy)}px; rotate: ${Math.atan2(dy, dx)}rad`;
  return h("div", { class: `line ${name}`, style: `${place}; ${style}` });
}

/** Shows a token's way while it is dragged: what it has walked this turn, and then the squares to come. */
export class TokenRuler {
  readonly token: Token;

  constructor(token: Token) {
    this.token = token;
  }

  /** It draws only this user's drag, as a straight line to its end. */
  refresh({ plannedMovement }: RulerData): void {
    const { document } = this.token;
    const { history = [], foundPath = [] } = plannedMovement[game.user.id] ?? {};
    const to = foundPath.at(-1);
    if (!to) return measurement.replaceChildren();
    const way: RulerWaypoint[] = [];
    for (const point of history) way.push(this.#step(way.at(-1), point, "passed"));
    if (!way.length) way.push(this.#step(undefined, document));
    const start = way.at(-1) as RulerWaypoint;
    const end = this.#step(start, to);
    const segments = (windowed([...way, end], 2) as [RulerWaypoint, RulerWaypoint][]).map(([from, at]) => {
      const style = `color: ${css(this._getSegmentStyle(at))}`;
      return line(document.getCenterPoint(from), document.getCenterPoint(at), `ruler-segment ${at.stage}`, style);
    });
    const cost = this._getWaypointLabelContext(end, {})?.cost;
    const style = `left: ${document.getCenterPoint(to).x}px; top: ${to.y}px`;
    const label = cost ? h("div.ruler-label", { style }, `${cost.total} ${cost.units}`) : "";
    measurement.replaceChildren(...this.#squares(start, end), ...segments, label);
  }

  protected _getSegmentStyle(_waypoint: RulerWaypoint): Style {
    return { width: 4, color: game.user.color, alpha: 1 };
  }

  protected _getGridHighlightStyle(_waypoint: RulerWaypoint, _offset: object): Style {
    return { color: game.user.color, alpha: 0.5 };
  }

  protected _getWaypointLabelContext(waypoint: RulerWaypoint, _state: object): Label | undefined {
    return { cost: { total: String(waypoint.measurement.cost), units: this.#grid.units } };
  }

  get #grid(): Scene["grid"] {
    return (this.token.document.parent as Scene).grid;
  }

  #step(
    from: RulerWaypoint | undefined,
    { x, y, elevation }: Position,
    stage: RulerWaypoint["stage"] = "planned",
  ): RulerWaypoint {
    const spaces = from ? from.measurement.spaces + this.#grid.measurePath([from, { x, y, elevation }]).spaces : 0;
    const distance = spaces * this.#grid.distance;
    return { x, y, elevation, stage, previous: from ?? null, measurement: { spaces, distance, cost: distance } };
  }

  #squares(start: RulerWaypoint, end: RulerWaypoint): HTMLElement[] {
    const { size } = this.#grid;
    const count = end.measurement.spaces - start.measurement.spaces;
    return range(1, count + 1).map((index) => {
      const along = (from: number, to: number): number =>
        Math.round((from + ((to - from) * index) / count) / size) * size;
      const [x, y] = [along(start.x, end.x), along(start.y, end.y)];
      const look = this._getGridHighlightStyle(this.#step(start, { ...end, x, y }), { i: y / size, j: x / size, k: 0 });
      const style = `left: ${x}px; top: ${y}px; background: ${css(look)}; opacity: ${look.alpha}`;
      return h("div.ruler-square", { style });
    });
  }
}
