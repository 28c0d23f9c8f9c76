// Survival runs with every meta upgrade, watched once a second. Rows that ask for the same runs share them.
import { type BotRun, fullMeta, playArena } from "../../bots/survival";
import type { Bot, Variant } from "../../bots/survival-variants";
import type { SurvivalSetup } from "../../src/arena/setup";
import type { Arena } from "../../src/arena/state";
import { TICKS_PER_SECOND } from "../../src/arena/time";
import { RESTLESS_CAPTAIN } from "../../src/content/restless";
import { mean, type Sample, seedsOf } from "./row";

const USUAL_SEEDS = 200;
/** Half of what a 16:9 screen shows. */
const SCREEN = { halfWidth: 12.8, halfHeight: 7.2 };

export interface Glimpse {
  wave: number;
  hasBoss: boolean;
  foesOnScreen: number;
  slotsFilled: number;
}

export interface WatchedRun extends BotRun {
  setup: SurvivalSetup;
  /** One for each second of fighting. */
  glimpses: Glimpse[];
}

function glimpseOf({ wave, boss, foes, hero, legion, stats }: Arena): Glimpse {
  const onScreen = foes.items
    .slice(0, foes.count)
    .filter(
      ({ x, y }) => Math.abs(x - hero.x) <= SCREEN.halfWidth && Math.abs(y - hero.y) <= SCREEN.halfHeight,
    );
  return {
    wave: wave.number,
    hasBoss: boss !== undefined,
    foesOnScreen: onScreen.length,
    slotsFilled: legion.slotsUsed / stats.summonSlots,
  };
}

const played = new Map<string, WatchedRun>();

function play(setup: SurvivalSetup, bot: Bot, variant: Variant): WatchedRun {
  const glimpses: Glimpse[] = [];
  let seenAt = 0;
  const run = playArena(setup, bot, variant, (arena) => {
    if (arena.tick < seenAt + TICKS_PER_SECOND || arena.wave.resting) return;
    seenAt = arena.tick;
    glimpses.push(glimpseOf(arena));
  });
  return { ...run, setup, glimpses };
}

/** Unless `changes` names a weapon, the seeds take the two in turn. */
export function runsOf(
  sample: Sample,
  bot: Bot,
  variant: Variant = {},
  changes: Partial<SurvivalSetup> = {},
): WatchedRun[] {
  return seedsOf(sample, USUAL_SEEDS).map((seed) => {
    const weapon = seed % 2 === 0 ? "staff" : "arrow";
    const setup: SurvivalSetup = {
      mode: "survival",
      seed,
      weapon,
      meta: fullMeta(),
      lineage: "sexton",
      ground: "churchyard",
      toll: 0,
      restless: RESTLESS_CAPTAIN.stock,
      ...changes,
    };
    const key = JSON.stringify([setup, bot, variant]);
    const run = played.get(key) ?? play(setup, bot, variant);
    played.set(key, run);
    return run;
  });
}

/** In percent. */
export function winsOf(...choice: Parameters<typeof runsOf>): number {
  return mean(runsOf(...choice).map((run) => (run.ending === "won" ? 100 : 0)));
}
