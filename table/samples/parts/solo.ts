/** What the two solo fights share. */
import type { Data } from "../../protocol.ts";
import type { Hint, Square } from "../sample.ts";

/** Foundry's display mode "always", so that a player sees who is who, and how they are doing. */
const ALWAYS = 50;

export function labelled(name: string): Data {
  return { name, displayName: ALWAYS, displayBars: ALWAYS };
}

type Words = Pick<Hint, "title" | "text">;

interface Script extends Record<"move" | "target" | "attack" | "undo" | "cover" | "endTurn", Words> {
  /** The square that the player is told to move to. */
  refuge: Square;
  /** The `data-action` of the weapon on the player's row, and the type of its card. */
  action: string;
  card: string;
}

/** The player's row on their turn, while no card is waiting to count. */
const ROW = 'body:not(:has(.tp-card[data-state="settling"])) #combat .combatant:has([data-action="endTurn"])';
const ACTION_LEFT = `${ROW} .tp-pip.tp-on`;
const HERO = '#world > .token[data-token-id][data-disposition="1"]';
const FOE = '#world > .token[data-disposition="-1"]:not(.dead)';

/** Followed from the start, they run: move, target, attack, undo, take cover, attack, end the turn. */
export function fightHints({ refuge, action, card, ...words }: Script): Hint[] {
  const attackCard = `.tp-card[data-type="${card}"]`;
  const cover = { id: "cover", learnt: '#combat [data-condition="cover"]' };
  return [
    { title: "Open the tracker to carry on", at: '[data-tab="combat"][aria-pressed="false"]', side: "left" },
    {
      title: "Choose Cover",
      at: '.tp-condition-picker [data-key="cover"][aria-pressed="false"]',
      side: "top",
      lesson: cover,
      once: true,
    },
    {
      ...words.move,
      at: HERO,
      side: "bottom",
      to: refuge,
      needs: [ACTION_LEFT],
      lesson: { id: "move", learnt: `${HERO}.moved` },
      once: true,
    },
    {
      ...words.undo,
      at: `#chat .chat-message:last-child ${attackCard} [data-action="undo"]`,
      side: "left",
      needs: [ROW],
      lesson: { id: "undo", learnt: "#chat .tp-card[data-undone]" },
      once: true,
    },
    {
      ...words.cover,
      at: `${ROW} [data-action="openConditions"]`,
      side: "top",
      needs: [attackCard],
      lesson: cover,
      once: true,
    },
    {
      ...words.target,
      at: FOE,
      side: "top",
      needs: [ACTION_LEFT],
      unless: `${FOE}.targeted`,
      lesson: { id: "target", learnt: `${FOE}.targeted` },
    },
    {
      ...words.attack,
      at: `${ROW} [data-action="${action}"]`,
      side: "left",
      needs: [ACTION_LEFT],
      lesson: { id: "attack", learnt: attackCard },
    },
    {
      ...words.endTurn,
      at: `${ROW} [data-action="endTurn"]`,
      side: "bottom-end",
      lesson: { id: "endTurn", learnt: '#chat .tp-card[data-type="volley"]' },
    },
  ];
}
