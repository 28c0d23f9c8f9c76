import type { Ending } from "../content/arena/messages";
import { idsOf } from "../core/records";
import { coinsFor } from "./coins";
import { addCue } from "./cues";
import type { ArenaOutcome, Killer } from "./outcome";
import type { Arena } from "./state";
import { TICKS_PER_SECOND } from "./time";

/** What the run would pay and show if it ended now. */
export function outcomeOf(arena: Arena, ending: Ending): ArenaOutcome {
  const { tally } = arena;
  const coins = coinsFor(tally.paidTicks / TICKS_PER_SECOND, tally.paidKills, tally.paidBosses);
  const damage: ArenaOutcome["damage"] = {};
  for (const dealer of idsOf(tally.damage)) damage[dealer] = Math.floor(tally.damage[dealer]! + 0.5);
  return {
    ending,
    seconds: Math.floor(arena.tick / TICKS_PER_SECOND),
    kills: tally.kills,
    mostMinions: tally.mostMinions,
    coins: arena.setup.mode === "survival" ? Math.floor(coins * arena.terms.coins + 0.5) : 0,
    wave: arena.wave.number,
    level: arena.growth.level,
    bosses: tally.bosses,
    hp: Math.ceil(arena.hero.hp),
    passives: [...arena.passives],
    damage,
    upgrades: { ...arena.growth.ranks },
  };
}

/** A run ends once; a later call changes nothing. */
export function endArena(arena: Arena, ending: Ending, killer: Killer | undefined): void {
  if (arena.outcome !== undefined) return;
  arena.outcome = outcomeOf(arena, ending);
  arena.outcome.killer = killer;
  arena.growth.offer = [];
  addCue(arena.cues, "ended", arena.hero, 0, ending);
}
