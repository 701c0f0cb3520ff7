import { characterOf } from "../data/character.ts";

const { Token } = foundry.canvas.placeables;

export class SystemToken extends Token {
  /** Draws a bar of wounds or hits reversed, since they count upwards and Foundry takes a full bar to be healthy. */
  protected override _drawBar(
    number: number,
    bar: PIXI.Graphics,
    data: NonNullable<TokenDocument.GetBarAttributeReturn>,
  ): boolean {
    const harm = data.type === "bar" && data.attribute === characterOf(this.actor)?.vitals[0];
    return super._drawBar(number, bar, harm ? { ...data, value: data.max - data.value } : data);
  }
}
