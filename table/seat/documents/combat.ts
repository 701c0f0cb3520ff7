import type { Data } from "../../protocol.ts";
import { askWhether } from "../applications/dialog.ts";
import type { Collection } from "../collection.ts";
import { baseFields, EmbeddedField, flag, ForeignField, number, typedFields } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { canvas, game, ui } from "../game.ts";
import { track } from "../session.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  /** The table rolls no initiative. The tracker's buttons reach the system's own methods. */
  declare rollAll?: () => Promise<this>;
  declare resetAll?: () => Promise<this>;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typedFields("Combat", "base"),
      scene: new ForeignField("Scene"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get settings(): { skipDefeated: boolean } {
    return { skipDefeated: false };
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns(): Combatant[] {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry calls it without `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }

  getCombatantsByToken(id: string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === id);
  }

  getCombatantsByActor({ id, token }: Actor): Combatant[] {
    return token ? this.getCombatantsByToken(token.id) : this.combatants.filter(({ actorId }) => actorId === id);
  }

  startCombat(): Promise<this> {
    return this.advance({ round: 1, turn: 0 });
  }

  nextTurn(): Promise<this> {
    const turn = this.turns.findIndex((combatant, index) => index > (this.turn ?? -1) && this.takesTurn(combatant));
    return turn < 0 || !this.started ? this.nextRound() : this.advance({ round: this.round, turn });
  }

  previousTurn(): Promise<this> {
    const turn = this.turns.findLastIndex((combatant, index) => index < (this.turn ?? 0) && this.takesTurn(combatant));
    return turn < 0 ? this.previousRound() : this.advance({ round: this.round, turn });
  }

  nextRound(): Promise<this> {
    const first = this.turns.findIndex((combatant) => this.takesTurn(combatant));
    return this.advance({ round: this.round + 1, turn: Math.max(0, first) });
  }

  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this.advance({ round, turn: round ? Math.max(0, this.turns.length - 1) : null });
  }

  async endCombat(): Promise<this> {
    if (await askWhether("End combat", "End this combat and empty the tracker?")) await this.delete();
    return this;
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    const tokens = [...combatants].flatMap(({ token }) => token ?? []);
    for (const [scene, group] of Map.groupBy(tokens, ({ parent }) => parent)) {
      const cleared = group.map(({ id }) => ({ _id: id, _movementHistory: [] }));
      await scene?.updateEmbeddedDocuments("Token", cleared);
    }
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("combatants" in changes) this.setupTurns();
    this.noteTurn(options, true);
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (game.user.isActiveGM) void track(this.clearMovementHistories());
    for (const token of canvas.tokens.placeables) token.refresh();
  }

  override onDescendantChange(type: string, options: Data): void {
    if (typeof options.combatTurn === "number") this.turn = this._source.turn = options.combatTurn;
    this.setupTurns();
    this.noteTurn(options, false);
    super.onDescendantChange(type, options);
    if (options.render !== false) void ui.combat?.render();
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  protected _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null };
  }

  /** Runs on the active GM alone, and only when play moves forward. Whose turn starts is read before any step runs. */
  protected async _manageTurnEvents(previous: TurnState): Promise<void> {
    const { current, combatant } = this;
    const newRound = current.round > previous.round;
    const forward = newRound || (current.round === previous.round && (current.turn ?? 0) >= (previous.turn ?? 0));
    if (!game.user.isActiveGM || !forward) return;
    const prior = this.combatants.get(previous.combatantId);
    if (prior) await this._onEndTurn(prior);
    if (newRound && previous.round) await this._onEndRound();
    if (newRound) await this._onStartRound({ round: current.round });
    if (combatant) await this._onStartTurn(combatant);
    if (combatant?.token) await this._clearMovementHistoryOnStartTurn(combatant);
  }

  protected async _onEndTurn(_combatant: Combatant): Promise<void> {}
  protected async _onEndRound(): Promise<void> {}
  protected async _onStartRound(_context: Data): Promise<void> {}
  protected async _onStartTurn(_combatant: Combatant): Promise<void> {}

  protected async _clearMovementHistoryOnStartTurn(combatant: Combatant): Promise<void> {
    await this.clearMovementHistories([combatant]);
  }

  private noteTurn(options: Data, byIndex: boolean): void {
    const [before, now] = [this.current, this._getCurrentState()];
    this.current = now;
    for (const token of canvas.tokens.placeables) token.markTurn();
    const moved =
      before.combatantId !== now.combatantId || (byIndex && (before.round !== now.round || before.turn !== now.turn));
    if (moved && this.started && options.turnEvents !== false) void track(this._manageTurnEvents(before));
  }

  private takesTurn({ isDefeated }: Combatant): boolean {
    return !(isDefeated && this.settings.skipDefeated);
  }

  private async advance(to: Pick<TurnState, "round" | "turn">): Promise<this> {
    await this.update(to);
    return this;
  }
}
