import type { Data } from "../../protocol.ts";
import { randomID } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/ownership.ts";
import { say } from "../../shared/words.ts";
import { CONFIG, CONST } from "../config.ts";
import { baseFields, DocumentIdField, flag, image, number, text, typedFields } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { game } from "../game.ts";
import { session } from "../session.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { WriteOptions } from "./writing.ts";

/** Sends the turn index along with a write, so that the marker stays on whoever acts among these combatants. */
function keepMarker(operation: WriteOptions, after: Document[], follow = true): void {
  const combat = operation.parent as Combat;
  if ("combatTurn" in operation && "turnEvents" in operation) {
    if (session.quirks.includes("ignore-combat-turn")) delete operation.combatTurn;
    if (session.quirks.includes("ignore-turn-events")) delete operation.turnEvents;
  }
  if (!follow || combat.turn === null || !combat.combatant || "combatTurn" in operation) return;
  const sort = Reflect.get(combat, "_sortCombatants") as (a: Document, b: Document) => number;
  const ids = after.toSorted(sort).map(({ id }) => id);
  const heir = combat.turns.slice(combat.turn).find(({ id }) => ids.includes(id));
  operation.combatTurn = heir ? ids.indexOf(heir.id) : 0;
}

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typedFields("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  static override async _preCreateOperation(created: Document[], operation: WriteOptions): Promise<void> {
    // The order can depend on ids, so they are settled before it is worked out.
    for (const combatant of created) combatant.updateSource({ _id: combatant.id ?? randomID() });
    keepMarker(operation, [...(operation.parent as Combat).combatants, ...created]);
  }

  static override async _preUpdateOperation(_updated: Document[], operation: WriteOptions): Promise<void> {
    const updates = new Map<string, Data>(operation.updates?.map((update) => [update._id, update]));
    const after = (operation.parent as Combat).combatants.map((combatant) =>
      updates.has(combatant.id)
        ? (combatant.clone(updates.get(combatant.id), { keepId: true }) as Document)
        : combatant,
    );
    keepMarker(operation, after, !session.quirks.includes("drift"));
  }

  static override async _preDeleteOperation(deleted: Document[], operation: WriteOptions): Promise<void> {
    const left = (operation.parent as Combat).combatants.filter((combatant) => !deleted.includes(combatant));
    keepMarker(operation, left);
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || say("Unknown combatant");
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }
}
