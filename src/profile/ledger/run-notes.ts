// What an Adventure writes in the Ledger.
import { idInKey, upgradeOf } from "../../cards/cards";
import type { CardKey } from "../../cards/types";
import type { FightEvent, FightState } from "../../combat/types";
import { ENCOUNTERS } from "../../content/combat/encounters";
import { goodsAmong } from "../../content/goods/pool";
import type { CommandResult } from "../../run/commands";
import { hasPaidToll } from "../../run/ending";
import type { Ending, RunState } from "../../run/state";
import { addFeat, reachFeat, settleDeeds } from "./deeds";
import { addEntry, KEPT, noteDeath, noteKills, noteMeeting, notePaidToll, placesOfThings } from "./entries";
import { placeIn } from "./ledger";
import type { Entry, Ledger } from "./ledger";
import { noteScore } from "./scores";

/** The one who leads a boss's encounter, and none of its helpers. */
function isBoss({ encounter }: FightState, foe: string): boolean {
  const { kind, foes } = ENCOUNTERS[encounter];
  return kind === "boss" && foe === foes[0];
}

function noteEvent(ledger: Ledger, fight: FightState, event: FightEvent): void {
  if (event.kind === "exploded") reachFeat(ledger, "exploded", event.corpses);
  else if (event.kind === "played") placeIn(ledger.cards, idInKey(event.card));
  else if (event.kind === "summoned") noteMeeting(ledger, event.foe);
  else if (event.kind === "raised") {
    addFeat(ledger, "raised");
    if (event.minion === "lich") reachFeat(ledger, "lichInCards");
  } else if (event.kind === "died" && event.foe !== undefined) {
    noteKills(ledger, event.foe, 1);
    if (event.byPoison === true && isBoss(fight, event.foe)) addFeat(ledger, "poisonedBosses");
  }
  reachFeat(ledger, "legion", fight.minions.length);
}

/** What lies before the player between fights. */
function noteBelongings(ledger: Ledger, run: RunState): void {
  for (const key of run.deck) placeIn(ledger.cards, idInKey(key));
  for (const { prizes } of run.reward?.choices ?? [])
    for (const prize of prizes) if (prize.kind === "card") placeIn(ledger.cards, idInKey(prize.id));
  for (const { id } of run.fight?.foes ?? []) noteMeeting(ledger, id);
  reachFeat(ledger, "goodsHeld", goodsAmong(run.passives).length);
  reachFeat(ledger, "floors", run.record.floors);
}

function placeOfCard({ cards }: Ledger, key: CardKey): number {
  const id = idInKey(key);
  const isUpgraded = upgradeOf(id) !== undefined && upgradeOf(key) === undefined;
  return placeIn(cards, id) * (isUpgraded ? -1 : 1);
}

function noteEnding(ledger: Ledger, run: RunState, { outcome, coins, cause }: Ending): void {
  const { mode, origin, record, lineage, toll } = run;
  if (outcome === "abandoned" && record.floors === 0) return;
  const won = outcome === "victory";
  const entry: Entry = {
    mode,
    seed: origin?.seed,
    day: origin?.day,
    lineage,
    toll: toll === 0 ? undefined : toll,
    won: won ? true : undefined,
    reached: record.floors,
    kills: record.kills,
    seconds: record.seconds ?? 0,
    coins,
    killer: cause?.foe,
    kit: run.deck.slice(0, KEPT.kit).map((key) => placeOfCard(ledger, key)),
    goods: placesOfThings(ledger, goodsAmong(run.passives), KEPT.goods),
  };
  addEntry(ledger, entry, origin);
  if (won) addFeat(ledger, "adventureWins");
  if (won && mode === "hardcore") addFeat(ledger, "hardcoreWins");
  if (hasPaidToll(run)) notePaidToll(ledger, entry, origin);
  // Only a victor has HP to rank by, so giving up never beats fighting on.
  if (origin?.day !== undefined && origin.isRanked)
    noteScore(ledger, "dailyAdventure", { main: record.floors, tieBreak: won ? run.hp : 0 }, origin.day);
}

/** After each change to the run. `before` is how it stood. True if a deed was done; one in a fight counts at its end. */
export function noteRunChange(
  ledger: Ledger,
  run: RunState,
  before: { fight?: FightState; bosses: number },
  { events, milestones }: CommandResult,
): boolean {
  const fight = before.fight ?? run.fight;
  if (fight !== undefined) for (const event of events) noteEvent(ledger, fight, event);
  if (run.fight === undefined || before.fight === undefined) noteBelongings(ledger, run);
  addFeat(ledger, "bosses", run.record.bosses - before.bosses);
  if (milestones.includes("heroDied")) noteDeath(ledger, (run.death?.cause ?? run.ending?.cause)?.foe);
  if (milestones.includes("runEnded")) noteEnding(ledger, run, run.ending as Ending);
  return run.fight === undefined && settleDeeds(ledger);
}
