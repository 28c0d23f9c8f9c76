import { metaInOrder } from "../src/arena/coins";
import { createArena } from "../src/arena/create";
import { digestOf } from "../src/arena/stream/digest";
import { createInput } from "../src/arena/stream/input";
import type { ArenaOutcome } from "../src/arena/outcome";
import type { ArenaSetup, MetaRanks } from "../src/arena/setup";
import type { Arena } from "../src/arena/state";
import { stepArena } from "../src/arena/step";
import { TICKS_PER_SECOND } from "../src/arena/time";
import { META_UPGRADES } from "../src/content/arena/meta-upgrades";
import { type Bot, decideAs, type Variant } from "./survival-variants";

export interface BotRun extends ArenaOutcome {
  digest: number;
}

/** A bot that can neither beat a boss nor lose to it gives up after an hour. */
const PATIENCE_TICKS = 3600 * TICKS_PER_SECOND;

export function fullMeta(): MetaRanks {
  const meta: MetaRanks = {};
  for (const id of metaInOrder()) meta[id] = META_UPGRADES[id].topRank;
  return meta;
}

/** Plays a Survival run or an ambush to its end. `watch` sees the arena after each step. */
export function playArena(
  setup: ArenaSetup,
  bot: Bot,
  variant: Variant = {},
  watch?: (arena: Arena) => void,
): BotRun {
  const arena = createArena(setup);
  const input = createInput();
  while (arena.outcome === undefined) {
    decideAs(arena, bot, variant, input);
    if (arena.tick >= PATIENCE_TICKS) input.order = "quit";
    stepArena(arena, input);
    watch?.(arena);
  }
  return { ...arena.outcome, digest: digestOf(arena) };
}
