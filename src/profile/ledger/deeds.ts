import { DEEDS } from "../../content/ledger/deeds";
import type { Feat, Opening } from "../../content/ledger/deeds";
import type { DeedProgress } from "../../core/profile-view";
import { idsOf } from "../../core/records";
import type { Ledger } from "./ledger";

export const DEEDS_IN_ORDER = idsOf(DEEDS).sort((a, b) => DEEDS[a].order - DEEDS[b].order);

export function featOf(ledger: Readonly<Ledger>, feat: Feat): number {
  const { feats, wins } = ledger;
  if (feat === "foesMet") return Object.keys(ledger.foes).length;
  if (feat === "cardsSeen") return ledger.cards.length;
  if (feat === "lichModes") return (feats.lichInCards ?? 0) + (feats.lichInArena ?? 0);
  if (feat === "lineagesWon") return Object.keys({ ...wins.adventure, ...wins.survival }).length;
  return feats[feat] ?? 0;
}

export function addFeat({ feats }: Ledger, feat: Feat, amount: number = 1): void {
  if (amount > 0) feats[feat] = (feats[feat] ?? 0) + amount;
}

export function reachFeat({ feats }: Ledger, feat: Feat, amount: number = 1): void {
  if (amount > (feats[feat] ?? 0)) feats[feat] = amount;
}

function unfinished({ deeds }: Readonly<Ledger>): string[] {
  const done = new Set(deeds);
  return DEEDS_IN_ORDER.filter((id) => !done.has(id));
}

/** Writes down the deeds that are now done, for good. True if there was one. */
export function settleDeeds(ledger: Ledger): boolean {
  const done = unfinished(ledger).filter((id) => featOf(ledger, DEEDS[id].feat) >= DEEDS[id].goal);
  ledger.deeds.push(...done);
  return done.length > 0;
}

/** The unfinished deed that is furthest along; of equals, the first. */
export function nearestDeed(ledger: Readonly<Ledger>): DeedProgress | undefined {
  let nearest: DeedProgress | undefined;
  let furthest = -1;
  for (const id of unfinished(ledger)) {
    const { feat, goal } = DEEDS[id];
    const progress = Math.min(goal, featOf(ledger, feat));
    if (progress / goal <= furthest) continue;
    furthest = progress / goal;
    nearest = { id, progress };
  }
  return nearest;
}

const OPENERS = DEEDS_IN_ORDER.filter((deed) => DEEDS[deed].opens !== undefined);

export function deedsOpening(kind: keyof Opening, id: string): string[] {
  return OPENERS.filter((deed) => DEEDS[deed].opens?.[kind] === id);
}

export function isOpenedByDeed({ deeds }: Readonly<Ledger>, kind: keyof Opening, id: string): boolean {
  return deedsOpening(kind, id).some((deed) => deeds.includes(deed));
}

export function isUnlocked(ledger: Readonly<Ledger>, kind: keyof Opening, id: string): boolean {
  return deedsOpening(kind, id).length === 0 || isOpenedByDeed(ledger, kind, id);
}
