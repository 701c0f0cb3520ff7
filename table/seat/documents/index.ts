/** Every kind of document that a seat has. */
export { Actor } from "./actor.ts";
export { Adventure } from "./adventure.ts";
export { ChatMessage } from "./chat-message.ts";
export { Combat } from "./combat.ts";
export { Combatant } from "./combatant.ts";
export { Folder } from "./folder.ts";
export { ActiveEffect } from "./active-effect.ts";
export { Item } from "./item.ts";
export { JournalEntry, JournalEntryPage } from "./journal.ts";
export { Macro } from "./macro.ts";
export { RollTable, TableResult } from "./roll-table.ts";
export { Scene } from "./scene.ts";
export { TokenDocument } from "./token.ts";
export { Setting, User } from "./user.ts";
export { WallDocument } from "./wall.ts";
