import { costOfWaypoints } from "../combat/movement.ts";
import { type Stride, characterOf, isKnown } from "../data/character.ts";
import { toFeet } from "../distance.ts";
import { localize } from "../i18n.ts";
import { combatantOfToken } from "../presence.ts";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;
type State = foundry.canvas.placeables.tokens.TokenRuler.State;
type WaypointContext = foundry.canvas.placeables.tokens.TokenRuler.WaypointContext;
type GridHighlightStyle = foundry.canvas.placeables.tokens.TokenRuler.GridHighlightStyle;
type SegmentStyle = foundry.canvas.interaction.Ruler.SegmentStyle;

const COLORS: Record<Stride["grade"], number> = { easy: 0x2fb86b, full: 0xf2a93b, over: 0xe5484d };

/** Colours a drag by what it would cost, and says so in words on its label. */
export class SystemRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  protected override _getSegmentStyle(waypoint: Waypoint): SegmentStyle {
    return this.coloured(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    waypoint: Waypoint,
    offset: foundry.grid.BaseGrid.Offset3D,
  ): GridHighlightStyle {
    return this.coloured(super._getGridHighlightStyle(waypoint, offset), waypoint);
  }

  protected override _getWaypointLabelContext(waypoint: Waypoint, state: State): WaypointContext | void {
    const label = super._getWaypointLabelContext(waypoint, state);
    const stride = this.strideTo(waypoint);
    if (label?.cost && stride) label.cost.units = localize("TP.ruler", { units: label.cost.units, cost: stride.label });
    return label;
  }

  private coloured<Style extends object>(style: Style, waypoint: Waypoint): Style {
    const stride = this.strideTo(waypoint);
    return stride ? { ...style, color: COLORS[stride.grade] } : style;
  }

  private strideTo({ measurement, stage }: Waypoint): Stride | undefined {
    const token = this.token.document;
    const { actor } = token;
    if (!actor || !isKnown(actor) || stage === "passed" || !Number.isFinite(measurement.cost)) return undefined;
    // The ruler measures from the start of the token's history, and only the part being dragged is new.
    const planned = Math.max(0, measurement.cost - costOfWaypoints(token.movementHistory));
    return characterOf(actor)?.stride(combatantOfToken(token), toFeet(planned, token.parent));
  }
}
