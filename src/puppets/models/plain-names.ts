import type { Kind } from "../rules/equipment.ts";

/** A plain form is named in the language of whoever made it, and Foundry loads only the user's own. These are all of ours. */
export const PLAIN_NAMES: Readonly<Record<Kind, readonly string[]>> = {
  rangedSlow: [
    "Slow ranged weapon",
    "Langsame Fernkampfwaffe",
    "Arma a distancia lenta",
    "Arme à distance lente",
    "Arma à distância lenta",
  ],
  rangedFast: [
    "Fast ranged weapon",
    "Schnelle Fernkampfwaffe",
    "Arma a distancia rápida",
    "Arme à distance rapide",
    "Arma à distância rápida",
  ],
  meleeSlow: [
    "Slow melee weapon",
    "Langsame Nahkampfwaffe",
    "Arma cuerpo a cuerpo lenta",
    "Arme de mêlée lente",
    "Arma corpo a corpo lenta",
  ],
  meleeFast: [
    "Fast melee weapon",
    "Schnelle Nahkampfwaffe",
    "Arma cuerpo a cuerpo rápida",
    "Arme de mêlée rapide",
    "Arma corpo a corpo rápida",
  ],
  explosive: ["Explosive", "Sprengstoff", "Explosivo", "Explosif"],
  armor: ["Armor", "Rüstung", "Armadura", "Armure"],
  healing: ["Healing implement", "Heilmittel", "Remedio", "Remède", "Remédio"],
  tool: ["Tool", "Werkzeug", "Herramienta", "Outil", "Ferramenta"],
};

export function isPlainName(name: string): boolean {
  return Object.values(PLAIN_NAMES).some((names) => names.includes(name));
}
