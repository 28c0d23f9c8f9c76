import { applyMove, outcomeOf, startFight } from "../combat/fight";
import type { FightOutcome, FightState, HeroSetup, Move } from "../combat/types";
import { QUEST_RULES } from "../content/run/quests";
import type { BattleKind } from "../content/run/rewards";
import { nthEncounter } from "./atlas";
import { loseBattle, winBattle } from "./battles";
import { removeFrom } from "./equipment";
import { carryOver } from "./goods";
import { heroStats, usableMp, wornTriggers } from "./hero";
import { fightTermsOf, musterFor } from "./line-up";
import type { Deeds } from "./quests";
import { canRecover } from "./reckoning";
import { freshStream } from "./streams";
import type { CommandResult, Milestone, Refusal } from "./commands";
import type { RunState } from "./state";
import { keepFightWounds } from "./wounds";

function heroSetup(run: RunState): HeroSetup {
  const { maxHp, maxMp, defense, strength, dexterity, summonSlots, corpseCapacity } = heroStats(run);
  const { hp } = run;
  const mp = usableMp(run);
  return { hp, maxHp, mp, maxMp, defense, strength, dexterity, summonSlots, corpseCapacity };
}

export function beginFight(run: RunState, battle: BattleKind, encounter: string): void {
  run.phase = "fight";
  run.battle = battle;
  run.fight = startFight({
    encounter,
    deck: run.deck,
    hero: heroSetup(run),
    potions: run.bag.potions,
    triggers: wornTriggers(run),
    passives: run.passives,
    terms: fightTermsOf(run),
    opening: musterFor(run, encounter),
    stream: freshStream(run),
  });
}

/** The fight of a revival place: the Reckoning if one is owed. */
export function beginRecovery(run: RunState): void {
  const kind = run.shop?.reckoning === undefined ? "recovery" : "easy";
  beginFight(run, "recovery", nthEncounter(run, kind, run.rolls));
}

export function recover(run: RunState): Refusal | undefined {
  if (!canRecover(run)) return "notNow";
  beginRecovery(run);
  return undefined;
}

function deedsOf(run: RunState, outcome: FightOutcome): Deeds {
  return {
    elites: run.battle === "elite" ? 1 : 0,
    raised: outcome.tally.raised,
    corpsesSpent: outcome.tally.corpsesSpent,
    unhurtWins: outcome.tally.hpLost === 0 ? 1 : 0,
    swiftWins: outcome.turns <= QUEST_RULES.swiftTurns ? 1 : 0,
  };
}

/** Folds a finished fight back into the run. */
export function settleFight(run: RunState): Milestone[] {
  const outcome = run.fight === undefined ? undefined : outcomeOf(run.fight);
  if (outcome === undefined) return [];
  run.hp = outcome.hp;
  run.mp = outcome.mp;
  run.passives = outcome.passives;
  run.bag.potions = outcome.potions;
  for (const { from, to } of outcome.grown) {
    const place = run.deck.indexOf(from);
    if (place >= 0) run.deck[place] = to;
  }
  run.record.kills += outcome.tally.kills;
  const fight = run.fight as FightState;
  for (const card of fight.mourned ?? []) removeFrom(run.deck, card);
  if (outcome.won && run.battle !== "recovery") carryOver(run, fight);
  if (outcome.won) return winBattle(run, deedsOf(run, outcome));
  keepFightWounds(run, fight);
  return loseBattle(run, { battle: "fight", foe: outcome.killer?.foe, attack: outcome.killer?.attack ?? "" });
}

export function makeMove(run: RunState, move: Move): CommandResult {
  const { refusal, events } = applyMove(run.fight as FightState, move);
  return { refusal, events, milestones: settleFight(run) };
}
