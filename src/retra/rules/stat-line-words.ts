/** What the name of an attack says of it (R37). */
import type { Arms } from "./stat-line-conversion.ts";

function words(list: string): RegExp {
  return new RegExp(String.raw`(?:${list})(?:e?s)?(?!\p{L})`, "iu");
}

function held(feet: number, price: number): Arms {
  return { feet, range: 0, price };
}

function shot(range: number, price: number): Arms {
  return { feet: 0, range, price };
}

/** Weapons that are no part of a body, each measured as the nearest thing in the shop. The first match wins. */
const ARMS: readonly (readonly [RegExp, Arms])[] = [
  [words("crossbow|arbalest|musket|pistol|rifle"), shot(200, 12)],
  [words("(?<!el|rain)bow|arrow"), shot(150, 6)],
  [
    words(
      String.raw`\b(?:sling|javelin|dart|blowgun|rock|boulder|harpoon|bola)|\b(?:thrown|throwing|hurled) \p{L}{1,20}`,
    ),
    shot(60, 1),
  ],
  [words(String.raw`\bnet`), shot(15, 4)],
  [words("(?:great ?|two-handed )sword|claymore"), held(6, 15)],
  [words(String.raw`halberd|pole[ -]?(?:arm|axe)|glaive|guisarme|bardiche|\b(?:pike|lance)`), held(8, 11)],
  [words("spear|trident|fork|scythe"), held(7, 4)],
  [words("staff|stave|whip"), held(6, 1)],
  [words("dagger|knife|knive|dirk|stiletto|sickle"), held(1, 2)],
  [words("sword|scimitar|sabre|saber|rapier|cutlass|falchion|katana|blade"), held(4, 7)],
  [words("hatchet|hand ?axe|cleaver"), held(2, 3)],
  [words(String.raw`club|cudgel|\bstick`), held(2, 1)],
  [words(String.raw`weapon|axe|mace|hammer|flail|morning ?star|\b(?:ax|pick|mattock)`), held(3, 5)],
];

const BODY = words(
  [
    "bite|claw|talon|beak|peck|horn|antler|tusk|gore|butt|hoof|hoove|kick|trampl(?:e|ing)|stomp|tail|sting|stinger|fang",
    "tentacle|tendril|pseudopod|touch|fist|punch|slam|blow|strike|smash|slash|pierce|shock|crush|hug|squeeze|constrict(?:ion)?|pincer|pinch",
    "mandible|jaw|maw|mouth|teeth|tongue|wing|paw|rake|swarm|branch|vine|spine|proboscis|trunk|bash|swipe|buffet|slap",
    String.raw`engulf|envelop|swallow|grab|charge|drain|unarmed|\b(?:arm|leg|limb|fin|head|ram|foot|feet|hand(?![ -]?(?:ax|cross)))`,
  ].join("|"),
);
const BODY_AT_RANGE = words(String.raw`breath|gaze|spray|squirt|\b(?:spit|spittle|ray|web|spell)`);

export interface Nature {
  readonly melee: boolean;
  readonly arms?: Arms;
}

/** Undefined for a name that is not known, or that could be either a weapon or a limb, such as "tail club". */
export function natureOf(name: string): Nature | undefined {
  if (BODY_AT_RANGE.test(name)) return { melee: false };
  const arms = ARMS.find(([word]) => word.test(name))?.[1];
  if (BODY.test(name)) return arms ? undefined : { melee: true };
  return arms && { melee: arms.range === 0, arms };
}

/** Whether some words end in the name of an attack, as "giant club" does and "bite on a 20" does not. */
export function isAttackName(text: string): boolean {
  const last = text.split(" ").at(-1) ?? "";
  return (
    natureOf(text) !== undefined &&
    (natureOf(last) !== undefined || natureOf(text.slice(0, -last.length)) === undefined)
  );
}

/** The conditions that an attack can give, by id. */
export const EFFECTS = {
  paralysed: /paraly[sz]\w{0,9}/i,
  poisoned: /poison\w{0,9}|venom\w{0,9}/i,
  asleep: /a?sleep/i,
  blinded: /blind\w{0,9}/i,
};

/** The first condition that some text speaks of, or blank. */
export function conditionIn(text: string): string {
  return Object.entries(EFFECTS).find(([, word]) => word.test(text))?.[0] ?? "";
}

/** Whether two names end in the same word, as "claws" and "front claw" do. */
export function isSameName(a: string, b: string): boolean {
  const stem = (name: string): string =>
    name
      .slice(name.lastIndexOf(" ") + 1)
      .toLowerCase()
      .replace(/ves$/, "f")
      .replace(/(?:e|er)?s?$/, "");
  return a !== "" && stem(a) === stem(b);
}
