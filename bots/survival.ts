import { metaInOrder } from "../src/arena/coins";
import { createArena } from "../src/arena/create";
import { digestOf } from "../src/arena/stream/digest";
import { createInput } from "../src/arena/stream/input";
import type { ArenaOutcome } from "../src/arena/outcome";
import type { ArenaSetup, MetaRanks } from "../src/arena/setup";
import { stepArena } from "../src/arena/step";
import { TICKS_PER_SECOND } from "../src/arena/time";
import { META_UPGRADES } from "../src/content/arena/meta-upgrades";
import { decide, type Style } from "./survival-player";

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

/** Plays a Survival run or an ambush to its end. */
export function playArena(setup: ArenaSetup, style: Style): BotRun {
  const arena = createArena(setup);
  const input = createInput();
  while (arena.outcome === undefined) {
    decide(arena, style, input);
    if (arena.tick >= PATIENCE_TICKS) input.order = "quit";
    stepArena(arena, input);
  }
  return { ...arena.outcome, digest: digestOf(arena) };
}
