// The requests of the Ledger's pages.
import { dailyOf } from "../../profile/ledger/daily";
import { openLedger, readLedger } from "../../profile/ledger/ledger";
import type { Entry, Ladder } from "../../profile/ledger/ledger";
import { buyWare } from "../../profile/ledger/wares";
import type { DailyView } from "../../protocol/ledger-views";
import type { Arguments, Refusal } from "../../run/commands";
import type { Player } from "../player";
import type { Session } from "../session";
import { isDailyRanked, today } from "./starts";

function dailyView(session: Session, ladder: Ladder, day: number): DailyView {
  return { ...dailyOf(day, ladder).terms, isRanked: isDailyRanked(session, ladder, day) };
}

/** A seed would give away the draws of a run in progress, and today's those of everyone's ranked attempt. */
export function showLedger({ session, arena }: Player): Refusal | undefined {
  const { profile } = session;
  if (profile === undefined) return "notNow";
  const { day, secondsLeft } = today();
  const ledger = readLedger(profile);
  const cardSeed = profile.run?.phase === "over" ? undefined : profile.run?.origin?.seed;
  const isInPlay = (entry: Entry): boolean =>
    entry.seed !== undefined &&
    (entry.day === day || entry.seed === cardSeed || entry.seed === arena.seedInPlay());
  const runs = ledger.runs.map((entry) => (isInPlay(entry) ? { ...entry, seed: "" } : entry));
  session.publish("ledger", {
    ledger: { ...ledger, runs },
    dailies: {
      adventure: dailyView(session, "adventure", day),
      survival: dailyView(session, "survival", day),
    },
    secondsLeft,
  });
  return undefined;
}

export function sellWare(player: Player, { kind, id }: Arguments): Refusal | undefined {
  const { profile } = player.session;
  if (profile === undefined || !buyWare(profile, kind, id)) return "notNow";
  player.session.profileChanged(true);
  return showLedger(player);
}

/** With no id, the legion goes back to bare bone. */
export function wearColour(player: Player, { id }: Arguments): Refusal | undefined {
  const { profile } = player.session;
  if (profile === undefined) return "notNow";
  if (id !== undefined && !readLedger(profile).colours.includes(id as string)) return "noSuchThing";
  openLedger(profile).colour = id as string | undefined;
  player.session.profileChanged(true);
  return showLedger(player);
}
