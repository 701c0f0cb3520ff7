import { range } from "es-toolkit";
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

interface Style {
  color: string | number;
  alpha: number;
  width?: number;
}

interface Label {
  cost: { total: string; units: string };
}

function css({ color }: Style): string {
  return typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;
}

export function line(
  from: { x: number; y: number },
  to: { x: number; y: number },
  name: string,
  style = "",
): HTMLElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const place = `left: ${from.x}px; top: ${from.y}px; width: ${Math.hypot(dx, dy)}px; rotate: ${Math.atan2(dy, dx)}rad`;
  return h("div", { class: `line ${name}`, style: `${place}; ${style}` });
}

/** Shows a token's way while it is dragged: what it has walked this turn, and then the squares to come. */
export class TokenRuler {
  readonly token: Token;
  readonly element = h("div", { class: "ruler" });

  constructor(token: Token) {
    this.token = token;
  }

  show(to: Position): void {
    const { document } = this.token;
    const { grid } = document.parent as Scene;
    const step = (
      previous: RulerWaypoint | null,
      { x, y, elevation }: Position,
      stage: RulerWaypoint["stage"],
    ): RulerWaypoint => {
      const spaces = previous
        ? previous.measurement.spaces + grid.measurePath([previous, { x, y, elevation }]).spaces
        : 0;
      return {
        x,
        y,
        elevation,
        stage,
        previous,
        measurement: { spaces, distance: spaces * grid.distance, cost: spaces * grid.distance },
      };
    };
    const passed = document.movementHistory.reduce<RulerWaypoint | null>(
      (previous, point) => step(previous, point, "passed"),
      null,
    );
    const start = passed ?? step(null, document, "planned");
    const end = step(start, to, "planned");

    const count = end.measurement.spaces - start.measurement.spaces;
    const squares = range(1, count + 1).map((index) => {
      const along = (axis: "x" | "y"): number =>
        Math.round((start[axis] + ((to[axis] - start[axis]) * index) / count) / grid.size) * grid.size;
      const waypoint = step(start, { ...to, x: along("x"), y: along("y") }, "planned");
      const style = this._getGridHighlightStyle(waypoint, {
        i: waypoint.y / grid.size,
        j: waypoint.x / grid.size,
        k: 0,
      });
      return h("div", {
        class: "ruler-square",
        style: `left: ${waypoint.x}px; top: ${waypoint.y}px; background: ${css(style)}; opacity: ${style.alpha}`,
      });
    });
    const segments: HTMLElement[] = [];
    for (let at = end; at.previous; at = at.previous) {
      const style = `color: ${css(this._getSegmentStyle(at))}`;
      segments.push(
        line(document.getCenterPoint(at.previous), document.getCenterPoint(at), `ruler-segment ${at.stage}`, style),
      );
    }
    const cost = this._getWaypointLabelContext(end, {})?.cost;
    const label =
      cost &&
      h(
        "div",
        { class: "ruler-label", style: `left: ${document.getCenterPoint(to).x}px; top: ${to.y}px` },
        `${cost.total} ${cost.units}`,
      );
    this.element.replaceChildren(...squares, ...segments, label ?? "");
  }

  protected _getSegmentStyle(_waypoint: RulerWaypoint): Style {
    return { width: 4, color: game.user.color, alpha: 1 };
  }

  protected _getGridHighlightStyle(_waypoint: RulerWaypoint, _offset: object): Style {
    return { color: game.user.color, alpha: 0.5 };
  }

  protected _getWaypointLabelContext({ measurement }: RulerWaypoint, _state: object): Label | undefined {
    return { cost: { total: String(measurement.cost), units: this.token.document.parent?.grid.units ?? "" } };
  }
}
