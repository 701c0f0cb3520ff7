/**
 * How a card changes the world. Players cannot write to what they hit, so one tab of the active GM does it for them:
 *
 * 1. A card waits while its `revision` differs from its `settled`.
 * 2. The reconciler takes waiting cards one at a time, and asks each to judge itself.
 * 3. It brings each document into line with the verdict, leaving receipts (`receipts.ts`).
 * 4. It writes the outcome and `settled` on the card.
 *
 * Undoing, retargeting and retrying only make a new revision (`amend.ts`), and take the same path.
 */
import { actorFromUuid } from "../actor-ref.ts";
import { type ActionCard, type Status, type Verdict, actionCardOf, counts, isWaiting } from "../data/action-card.ts";
import { refuse } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";
import { enter, hasReceipt } from "./apply.ts";
import { diceLanded } from "./dice-so-nice.ts";
import { PATIENCE_MS, TAB, isLeader } from "./leader.ts";
import { catchUpOnFighters, markersDone } from "./markers.ts";

const waiting = new Set<string>();
/** Unlike `waiting`, it keeps a card that another GM settles meanwhile, in case a write of ours crossed with theirs. */
let queue: Set<string> | undefined;
let takeover: number | undefined;

export function noteCard(card: ActionCard, deleted = false): void {
  const id = card.parent.id ?? "";
  if (deleted || !isWaiting(card)) {
    waiting.delete(id);
    return;
  }
  waiting.add(id);
  queue?.add(id);
}

/** Whether more writes are about to follow. */
export function isSettling(): boolean {
  return waiting.size > 0 && Boolean(game.users.activeGM);
}

/** A GM can be logged in twice. The tab that was opened last leads, until it lets a card wait. */
export async function takeLead(): Promise<void> {
  if (!game.user.isGM) return;
  await game.user.setFlag(SYSTEM_ID, "tab", TAB);
  catchUpOnFighters();
  await settleWaitingCards();
}

export async function settleWaitingCards(): Promise<void> {
  if (queue || waiting.size === 0 || !game.users.activeGM?.isSelf) return;
  if (!isLeader()) return watchLeader();
  queue = new Set(waiting);
  for (const id of queue) {
    queue.delete(id);
    // A write fails when its document is deleted in the same instant. The second try finds it gone.
    await settle(id)
      .catch(() => settle(id))
      .catch((error: unknown) => {
        console.error(error);
        refuse("TP.card.failed", { title: actionCardOf(game.messages.get(id))?.title ?? "" });
      });
  }
  queue = undefined;
}

function watchLeader(): void {
  const [oldest = ""] = waiting;
  takeover ??= window.setTimeout(() => {
    takeover = undefined;
    void (waiting.has(oldest) ? takeLead() : settleWaitingCards());
  }, PATIENCE_MS);
}

async function settle(id: string): Promise<void> {
  await diceLanded(id);
  const card = actionCardOf(game.messages.get(id));
  if (!card) return;
  if (!isWaiting(card)) return uphold(id);
  const { revision } = card;
  const { changes, outcome, status } = rule(card);
  const entered = status === "refused" || (await enterAll(card, changes, card.changes));
  // While the card waits, whoever takes over finishes what this GM has begun.
  await markersDone();
  const settlement = { ...outcome, settled: revision, changes: [...changes], status: entered ? status : "lapsed" };
  // Whole, or it could land on top of another GM's and leave their `changes` under this revision.
  await game.messages.get(id)?.update({ system: settlement }, { diff: false });
  await uphold(id);
}

/** Another GM or tab may have judged the card differently in the same instant. The settlement stored last holds. */
async function uphold(id: string): Promise<void> {
  const stored = (): ActionCard | undefined => actionCardOf(game.messages.get(id));
  const card = stored();
  if (!card || isWaiting(card) || card.status === "lapsed" || card.status === "refused") return;
  const upheld = JSON.stringify(card.changes);
  await enterAll(card, card.changes, []);
  if (JSON.stringify(stored()?.changes) !== upheld) await uphold(id);
}

function rule(card: ActionCard): Verdict & { status: Status } {
  if (card.undone && (counts(card) || card.changes.length > 0)) return { changes: [], status: "done" };
  if (!card.judge || !counts(card)) return { changes: card.changes, status: "refused" };
  const verdict = card.judge();
  const costs = verdict.changes.filter(({ cost }) => cost);
  const effects = verdict.changes.filter(({ cost }) => !cost);
  const confirmed = card.confirmed || card.parent.author?.isGM || !game.settings.get(SYSTEM_ID, "confirm");
  if (effects.length > 0 && !confirmed) return { ...verdict, changes: costs, status: "unconfirmed" };
  return { ...verdict, changes: [...costs, ...effects], status: "done" };
}

async function enterAll(card: ActionCard, changes: Verdict["changes"], earlier: Verdict["changes"]): Promise<boolean> {
  const changedBefore = new Set(earlier.map(({ uuid }) => uuid));
  const id = card.parent.id ?? "";
  const belongings = actorFromUuid(card.actor.uuid)?.items.map(({ uuid }) => uuid) ?? [];
  const reached = [...card.targets.map(({ uuid }) => uuid), ...Object.values(card.reach).flat()];
  const holders = [card.actor.uuid, ...belongings, ...reached].filter((uuid) => hasReceipt(uuid, id));
  const waits = isWaiting(card);
  let entered = true;
  for (const uuid of new Set([...changes.map((change) => change.uuid), ...changedBefore, ...holders])) {
    const entry = {
      card: id,
      postedAt: card.parent._stats.createdTime ?? 0,
      wanted: changes.filter((change) => change.uuid === uuid),
      changedBefore: changedBefore.has(uuid),
      waits,
    };
    if (!(await enter(uuid, entry))) entered = false;
  }
  return entered;
}
