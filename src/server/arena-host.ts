import { outcomeOf } from "../arena/ending";
import type { ArenaOutcome } from "../arena/outcome";
import { advanceReplay, createReplay, receivePacket, stopReplay } from "../arena/stream/replay";
import type { Replay } from "../arena/stream/replay";
import type { ArenaSetup, SurvivalSetup } from "../arena/setup";
import type { Arena } from "../arena/state";
import { TICKS_PER_SECOND } from "../arena/time";
import { GROUND_RULES } from "../content/arena/grounds";
import { WAVES } from "../content/arena/waves";
import { WEAPONS } from "../content/arena/weapons";
import { clamp } from "../core/numbers";
import { isIdIn } from "../core/records";
import { ArenaNotes } from "../profile/ledger/arena-notes";
import { openLedger } from "../profile/ledger/ledger";
import { arenaSeedOf } from "../profile/ledger/seed";
import { noteLegion, restlessHeroOf } from "../profile/restless";
import { startRefusal } from "../profile/unlocks";
import { ambushSetup } from "../run/ambush";
import type { Refusal } from "../run/commands";
import type { Origin, RunState } from "../run/state";
import type { ArenaReport } from "../protocol/arena-report";
import { announceHeroDied, announceRunEnded } from "./announce";
import { planStart, wishRefusal } from "./ledger/starts";
import type { Wish } from "./ledger/starts";
import { reportRunAmbush } from "./run-driver";
import type { Session } from "./session";
import { testGoods } from "./test-deck";
import { testStart } from "./test-start";

/** A backlog is replayed at this many times real speed, and never more than `MOST_STEPS_A_FRAME` at once. */
const CATCH_UP = 3;
const MOST_STEPS_A_FRAME = 12;
/** What is still replayed when the player leaves: more than an honest client has waiting. */
const LAST_STEPS = 4 * TICKS_PER_SECOND;

function faultOf(replay: Replay, outcome: ArenaOutcome): ArenaReport["fault"] {
  if (outcome.ending === "tooFast") return "tooFast";
  return replay.disagrees ? "mismatch" : undefined;
}

/** One player's arena on the server: it deals the seed, replays the inputs and pays its own result, once. */
export class ArenaHost {
  /** Set from a run's start until it is paid. */
  replay?: Replay;
  /** The number of the last run dealt. */
  run = 0;
  /** The Adventure that the replay is an ambush of. */
  private adventure?: RunState;
  /** Why the last ambush must be fought again. */
  private fault: ArenaReport["fault"];
  /** What this Survival run has been paid so far, and the last wave that it was paid for. */
  private paid = { coins: 0, wave: 0 };
  private notes = new ArenaNotes();
  private hasAnnouncedEnd = false;
  private hasLeft = false;

  constructor(private readonly session: Session) {}

  /** Shows the weapon choice, unless the player is in the arena already. */
  invite(): void {
    if (this.replay === undefined) this.session.publish("destination", "weapons");
  }

  beginSurvival(
    weapon: unknown,
    start: { lineage?: unknown; toll?: unknown; ground?: unknown } & Wish = {},
  ): Refusal | undefined {
    const { profile } = this.session;
    if (!isIdIn(WEAPONS, weapon)) return "noSuchThing";
    if (profile === undefined || this.replay !== undefined) return "notNow";
    const isDaily = start.daily === true;
    const choice = isDaily ? {} : start;
    const refusal = wishRefusal(this.session, "survival", start) ?? startRefusal(profile, "survival", choice);
    if (refusal !== undefined) return refusal;
    const { origin, goods, lineage, ground } = planStart(this.session, profile, "survival", start);
    const wave = testStart()?.wave;
    this.begin(
      {
        mode: "survival",
        seed: arenaSeedOf(origin.seed),
        weapon,
        meta: isDaily ? {} : { ...profile.meta },
        goods: goods ?? { held: testGoods() },
        lineage: lineage ?? (choice.lineage as string | undefined),
        toll: choice.toll as number | undefined,
        ground: ground ?? (choice.ground as string | undefined) ?? GROUND_RULES.usual,
        restless: isDaily ? undefined : restlessHeroOf(profile.restless),
        boss: testStart()?.node,
        wave: wave === undefined ? undefined : Math.min(wave, WAVES.count),
      },
      origin,
    );
    if (isDaily) this.session.profileChanged(true);
    return undefined;
  }

  seedInPlay(): string | undefined {
    return this.replay === undefined ? undefined : this.notes.origin?.seed;
  }

  /** Returns the replay if the packet deserves an answer. */
  receive(packet: unknown): Replay | undefined {
    const { replay } = this;
    if (replay === undefined) return undefined;
    const receipt = receivePacket(replay, packet, _UtilLogic.ElapsedSeconds);
    return receipt === "accepted" || receipt === "duplicate" ? replay : undefined;
  }

  update(delta: number): void {
    if (this.hasLeft) return;
    this.followAdventure();
    this.advance(clamp(Math.ceil(delta * TICKS_PER_SECOND * CATCH_UP), 1, MOST_STEPS_A_FRAME));
  }

  /** The player is leaving: the run ends where the server has got to. */
  leave(): void {
    this.hasLeft = true;
    this.advance(LAST_STEPS);
    if (this.replay !== undefined) this.finish(this.replay, stopReplay(this.replay, "quit"));
  }

  private begin(setup: ArenaSetup, origin?: Origin): void {
    this.notes = new ArenaNotes(origin);
    this.run += 1;
    this.paid = { coins: 0, wave: 0 };
    this.hasAnnouncedEnd = false;
    this.replay = createReplay(setup, this.run, _UtilLogic.ElapsedSeconds);
    this.report({ run: this.run, setup, fault: this.fault });
    this.fault = undefined;
  }

  /** An ambush is on for as long as the Adventure stands in one. */
  private followAdventure(): void {
    const run = this.session.profile?.run;
    const ambushed = run?.phase === "ambush" ? run : undefined;
    if (this.adventure !== undefined && this.adventure !== ambushed) {
      this.adventure = undefined;
      this.replay = undefined;
      this.report({ run: this.run });
    }
    if (ambushed === undefined || this.replay !== undefined) return;
    this.adventure = ambushed;
    this.begin(ambushSetup(ambushed));
  }

  private advance(mostSteps: number): void {
    const { replay, adventure } = this;
    if (replay === undefined) return;
    const outcome = advanceReplay(replay, mostSteps, (arena) => this.notes.watch(arena));
    if (outcome !== undefined) return this.finish(replay, outcome);
    const { hero, passives } = replay.arena;
    if (adventure === undefined) return this.payForWave(replay.arena);
    if (Math.ceil(hero.hp) !== adventure.hp || passives.length !== adventure.passives.length) {
      reportRunAmbush(this.session, { hp: hero.hp, passives });
    }
  }

  private finish(replay: Replay, outcome: ArenaOutcome): void {
    const { setup } = replay.arena;
    const fault = faultOf(replay, outcome);
    this.replay = undefined;
    this.adventure = undefined;
    this.report({ run: this.run, setup, outcome, fault });
    if (setup.mode === "survival") return this.settle(setup, outcome);
    this.notes.writeProgress(openLedger(this.session.profile!), setup, outcome);
    if (outcome.ending === "mismatch" || outcome.ending === "tooFast") this.fault = outcome.ending;
    reportRunAmbush(this.session, outcome);
  }

  /** The coins go into the save as each wave ends, so a crash costs one wave at most and leaves nothing owing. */
  private payForWave(arena: Arena): void {
    if (arena.victory !== undefined && !this.hasAnnouncedEnd)
      this.settle(arena.setup as SurvivalSetup, arena.victory);
    if (!arena.wave.resting || arena.wave.number === this.paid.wave) return;
    this.paid.wave = arena.wave.number;
    const soFar = outcomeOf(arena, "quit");
    this.notes.writeProgress(openLedger(this.session.profile!), arena.setup, soFar);
    this.payUpTo(soFar.coins);
  }

  private payUpTo(coins: number): void {
    this.session.profile!.coins += coins - this.paid.coins;
    this.paid.coins = coins;
    this.session.profileChanged(true);
  }

  /** A victory is paid, saved and announced at once. Endless waves add coins, and no second end. */
  private settle(setup: SurvivalSetup, outcome: ArenaOutcome): void {
    const { coins, ending, killer, won, wave, seconds, kills } = outcome;
    const { session } = this;
    this.notes.writeEnding(openLedger(session.profile!), setup, outcome);
    noteLegion(session.profile!, outcome.legion);
    this.payUpTo(coins);
    if (ending === "died") announceHeroDied(session, "survival", killer?.foe ?? "");
    if (this.hasAnnouncedEnd) return;
    this.hasAnnouncedEnd = true;
    announceRunEnded(session, { mode: "survival", won, coins, wave, seconds, kills });
  }

  private report(report: ArenaReport): void {
    this.session.publish("arena", report);
  }
}
