import { THREE } from "./delving.ts";

export const ORDER = ["Hild Oddboots", "Wick Candlewax", "Clatter", "Rattle", "Barrow king"];
export const [HILD, WICK, CLATTER, RATTLE, KING] = ORDER;

export const three = { seats: THREE, lang: { player2: "sv" } };
