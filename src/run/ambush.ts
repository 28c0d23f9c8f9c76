// Only the server calls these, with what its own replay of the arena computed. No client command reaches them.
import type { ArenaOutcome } from "../arena/outcome";
import type { AmbushSetup } from "../arena/setup";
import { cardOf } from "../cards/cards";
import type { CardKey } from "../cards/types";
import { SEALS } from "../content/arena/seals";
import { MINION_NAMES, type MinionId } from "../content/bestiary";
import { STATUSES } from "../content/combat/statuses";
import type { Effect } from "../content/combat/types";
import { ACTS, AMBUSH } from "../content/run/acts";
import { clamp } from "../core/numbers";
import { createRandom, nextIndex, shuffle } from "../core/random";
import { idsOf } from "../core/records";
import { loseBattle, winBattle } from "./battles";
import { refused, type CommandResult, type Milestone } from "./commands";
import { retinueOf } from "./goods";
import { heroStats, wornTriggers } from "./hero";
import { levelOf } from "./levels";
import type { RunState } from "./state";
import { streamFor } from "./streams";
import { foeHpPercentOf } from "./tolls";
import { keepAmbushWounds } from "./wounds";

/** An outcome, or with no `ending` a glimpse of an ambush that goes on. */
export type AmbushReport = Pick<ArenaOutcome, "hp" | "passives"> & Partial<ArenaOutcome>;

const SEED_RANGE = 2147483647;

function raises(effects: readonly Effect[], minion: MinionId): boolean {
  return effects.some((effect) => {
    if (effect.kind === "raise") return effect.id === minion;
    const power = effect.kind === "status" ? STATUSES[effect.id as string].trigger : undefined;
    return power !== undefined && power.effects.some((step) => step.kind === "raise" && step.id === minion);
  });
}

export function minionsOfDeck(run: RunState): MinionId[] {
  return idsOf<MinionId>(MINION_NAMES).filter((id) =>
    run.deck.some((card) => raises(cardOf(card).effects, id)),
  );
}

/** The same at every try, so leaving an ambush deals no better hand. */
function handOf(run: RunState): CardKey[] {
  const deck = [...run.deck].sort();
  shuffle(streamFor(run, "hand", [run.act, run.path[run.floor]]), deck);
  return deck.slice(0, SEALS.drawn);
}

/** The same wave every time that this node is entered, with the HP that the hero has now. */
export function ambushSetup(run: RunState): AmbushSetup {
  const { maxHp, moveSpeed, summonSlots, corpseCapacity, summonCooldown, defense, strength } = heroStats(run);
  const levelsGained = levelOf(run.xp) - 1;
  const legionShare = levelsGained * AMBUSH.legionSharePerLevel;
  return {
    mode: "ambush",
    seed: nextIndex(createRandom([...run.seeds.arena, run.act, run.path[run.floor]]), SEED_RANGE),
    weapon: run.weapon,
    wave: ACTS[run.act - 1].ambushWave,
    stats: { maxHp, moveSpeed, summonSlots, corpseCapacity, summonCooldown, defense },
    hp: run.hp,
    minions: minionsOfDeck(run),
    passives: [...run.passives],
    triggers: wornTriggers(run),
    hand: handOf(run),
    lineage: run.lineage,
    foeHpPercent: foeHpPercentOf(run),
    seconds: run.wounds?.seconds,
    perks: {
      startCorpses: AMBUSH.startCorpses,
      pickupRange: AMBUSH.pickupRange,
      weaponDamage: strength * AMBUSH.weaponDamagePerStrength + levelsGained * AMBUSH.weaponDamagePerLevel,
      legionAttack: legionShare,
      legionHp: legionShare,
    },
  };
}

function marchOn(run: RunState, { legion = [], corpses = 0 }: AmbushReport): void {
  if (legion.length === 0 && corpses === 0) return;
  retinueOf(run).minions.push(...legion);
  retinueOf(run).corpses += corpses;
}

function settle(run: RunState, report: AmbushReport): Milestone[] {
  if (run.hp > 0 && report.ending !== "won") return [];
  run.record.kills += report.kills ?? 0;
  if (run.hp > 0) {
    marchOn(run, report);
    return winBattle(run, {});
  }
  keepAmbushWounds(run, report.seconds ?? 0);
  return loseBattle(run, { battle: "ambush", foe: report.killer?.foe, attack: report.killer?.attack ?? "" });
}

/** Anything short of a win or a death leaves the ambush standing, to be fought again with the reported HP. */
export function reportAmbush(run: RunState, report: AmbushReport): CommandResult {
  if (run.phase !== "ambush") return refused("notNow");
  run.hp = clamp(Math.ceil(report.hp), 0, heroStats(run).maxHp);
  run.passives = [...report.passives];
  return { milestones: settle(run, report), events: [] };
}
