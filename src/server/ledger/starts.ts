// Where a run of either mode comes from: chance, a typed seed, or Tonight's Grave.
import type { GoodsSetup } from "../../content/goods/types";
import { dailyOf, dayAt } from "../../profile/ledger/daily";
import { openLedger, readLedger } from "../../profile/ledger/ledger";
import type { Ladder } from "../../profile/ledger/ledger";
import { isSeed, seedFrom } from "../../profile/ledger/seed";
import { poolOf } from "../../profile/ledger/wares";
import type { Profile } from "../../profile/profile";
import type { Refusal } from "../../run/commands";
import type { Origin } from "../../run/state";
import { randomWord } from "../seeds";
import type { Session } from "../session";
import { testStart } from "../test-start";

/** As a client sent it. */
export interface Wish {
  seed?: unknown;
  daily?: unknown;
}

export interface Plan {
  origin: Origin;
  goods?: GoodsSetup;
  /** Only Tonight's Grave settles these. */
  lineage?: string;
  ground?: string;
}

/** DateTime counts milliseconds from the year 1. */
const SECONDS_BEFORE_1970 = 62135596800;

export function today(): { day: number; secondsLeft: number } {
  return dayAt(DateTime.UtcNow.Elapsed / 1000 - SECONDS_BEFORE_1970);
}

/** A result can reach a board only by way of the save. */
function isRankable({ saveStatus }: Session): boolean {
  return saveStatus === "saved" || saveStatus === "saving" || saveStatus === "failing";
}

export function isDailyRanked(session: Session, ladder: Ladder, day: number): boolean {
  return isRankable(session) && (readLedger(session.profile!).tried[ladder] ?? -1) < day;
}

/** The ranked attempt waits out an outage, in which a crash would forget that it was made. */
export function wishRefusal(session: Session, ladder: Ladder, { seed, daily }: Wish): Refusal | undefined {
  if (daily === undefined) return seed === undefined || isSeed(seed) ? undefined : "noSuchThing";
  if (daily !== true || seed !== undefined) return "noSuchThing";
  return session.saveStatus === "failing" && isDailyRanked(session, ladder, today().day)
    ? "notNow"
    : undefined;
}

/** An arena's client is told its seed, so one word is enough there. */
function chanceSeed(ladder: Ladder): string {
  const fixed = testStart()?.seed;
  if (fixed !== undefined) return `${fixed}`;
  return seedFrom(ladder === "survival" ? [randomWord()] : [randomWord(), randomWord()]);
}

function planDaily(session: Session, profile: Profile, ladder: Ladder): Plan {
  const { day } = today();
  const { seed, terms } = dailyOf(day, ladder);
  const isRanked = isDailyRanked(session, ladder, day);
  if (isRanked) openLedger(profile).tried[ladder] = day;
  const { lineage, ground, goods } = terms;
  return { origin: { seed, day, isRanked }, goods: { held: goods }, lineage, ground };
}

/** For a wish that was not refused. It may use up the day's ranked attempt: begin the run, and save at once. */
export function planStart(session: Session, profile: Profile, ladder: Ladder, { seed, daily }: Wish): Plan {
  if (daily === true) return planDaily(session, profile, ladder);
  return {
    origin: {
      seed: isSeed(seed) ? seed : chanceSeed(ladder),
      isRanked: seed === undefined && isRankable(session),
    },
    goods: profile.isTest === true ? undefined : { pool: poolOf(readLedger(profile)) },
  };
}
