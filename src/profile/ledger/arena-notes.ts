// What a Survival run or an ambush writes in the Ledger.
import { chargedCorpses } from "../../arena/hero/explode";
import type { ArenaOutcome } from "../../arena/outcome";
import type { SurvivalSetup } from "../../arena/setup";
import type { Arena } from "../../arena/state";
import { WAVES } from "../../content/arena/waves";
import { goodsAmong } from "../../content/goods/pool";
import { idsOf } from "../../core/records";
import type { Origin } from "../../run/state";
import { addFeat, reachFeat, settleDeeds } from "./deeds";
import { addEntry, KEPT, noteDeath, noteKills, notePaidToll, placesOfThings } from "./entries";
import type { Entry, Ledger } from "./ledger";
import { noteScore } from "./scores";

/** Watches one arena on the server, and keeps what it sees until the profile may change. */
export class ArenaNotes {
  /** The kills of each enemy met since the last writing. */
  private foes: Record<string, number> = {};
  private raised = 0;
  private bosses = 0;
  private charge = 0;
  private exploded = 0;
  private wavesCleared = 0;
  private hasRefinedLich = false;
  private entry?: Entry;

  constructor(readonly origin?: Origin) {}

  /** After each step. */
  watch(arena: Arena): void {
    const { foes } = this;
    const { items, count } = arena.cues;
    for (let i = 0; i < count; i++) {
      const { kind, subject, amount } = items[i];
      if (kind === "foeHit" || kind === "boss") foes[subject] ??= 0;
      else if (kind === "foeDied") foes[subject] = (foes[subject] ?? 0) + 1;
      else if (kind === "summoned") this.raised += 1;
      else if (kind === "bossFell") this.bosses += 1;
      else if (kind === "explosion") this.exploded = Math.max(this.exploded, this.charge);
      else if (kind === "refined" && subject === "lich") this.hasRefinedLich = true;
      else if (kind === "rest") this.wavesCleared = amount;
    }
    if (arena.explodeHeld > 0) this.charge = chargedCorpses(arena);
  }

  /** As a wave ends, and as the arena does. */
  writeProgress(ledger: Ledger, { mode }: Arena["setup"], outcome: ArenaOutcome): void {
    for (const foe of idsOf(this.foes)) noteKills(ledger, foe, this.foes[foe]);
    addFeat(ledger, "raised", this.raised);
    addFeat(ledger, "bosses", this.bosses);
    this.foes = {};
    this.raised = 0;
    this.bosses = 0;
    reachFeat(ledger, "exploded", this.exploded);
    reachFeat(ledger, "legion", outcome.mostMinions);
    if (this.hasRefinedLich) reachFeat(ledger, "lichInArena");
    if (mode === "survival") this.writeStanding(ledger, outcome);
    settleDeeds(ledger);
  }

  /** At a victory, and again when the endless waves after it end. */
  writeEnding(ledger: Ledger, setup: SurvivalSetup, outcome: ArenaOutcome): void {
    const { ending, won, killer, kills, wave, seconds, coins } = outcome;
    const { origin, entry: earlier } = this;
    this.writeProgress(ledger, setup, outcome);
    if (ending === "died") noteDeath(ledger, killer?.foe);
    else if (kills === 0 && !won) return;
    const upgrades = idsOf(outcome.upgrades).flatMap((id) =>
      new Array<string>(outcome.upgrades[id]!).fill(id),
    );
    this.entry = {
      mode: "survival",
      seed: origin?.seed,
      day: origin?.day,
      lineage: setup.lineage,
      toll: setup.toll === 0 ? undefined : setup.toll,
      ground: setup.ground,
      won: won ? true : undefined,
      reached: wave,
      kills,
      seconds,
      coins,
      killer: killer?.foe,
      kit: placesOfThings(ledger, upgrades, KEPT.kit),
      goods: placesOfThings(ledger, goodsAmong(outcome.passives), KEPT.goods),
    };
    addEntry(ledger, this.entry, origin, earlier);
    if (won && earlier === undefined) addFeat(ledger, "survivalWins");
    if (won) notePaidToll(ledger, this.entry, origin);
    settleDeeds(ledger);
  }

  private writeStanding(ledger: Ledger, { won, wave, kills, passives }: ArenaOutcome): void {
    const { origin } = this;
    const score = { main: wave, tieBreak: kills };
    reachFeat(ledger, "wave", Math.max(this.wavesCleared, won ? WAVES.count : 0));
    reachFeat(ledger, "goodsHeld", goodsAmong(passives).length);
    if (origin?.isRanked !== true) return;
    if (origin.day !== undefined) noteScore(ledger, "dailySurvival", score, origin.day);
    if (wave > WAVES.count) noteScore(ledger, "endless", score);
  }
}
