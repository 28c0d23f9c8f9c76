import type { Ending } from "../content/arena/messages";
import { idsOf } from "../core/records";
import { coinsFor } from "./coins";
import { addCue } from "./cues";
import { enlistedByStrength } from "./legion/legion";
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
    won: ending === "won" || arena.victory !== undefined,
    seconds: Math.floor(arena.tick / TICKS_PER_SECOND),
    kills: tally.kills,
    mostMinions: tally.mostMinions,
    coins: arena.setup.mode === "survival" ? Math.floor(coins * arena.terms.coins + 0.5) : 0,
    wave: arena.wave.number,
    level: arena.growth.level,
    bosses: tally.bosses,
    hp: Math.ceil(arena.hero.hp),
    passives: [...arena.passives],
    legion: enlistedByStrength(arena).map(({ id }) => id),
    corpses: arena.corpses,
    damage,
    upgrades: { ...arena.growth.ranks },
  };
}

/** Notes the victory, and asks whether to go on. Nothing can hurt the hero in what is left of the tick. */
export function winSurvival(arena: Arena): void {
  arena.victory = outcomeOf(arena, "won");
  arena.asksToGoOn = true;
  arena.hero.invulnerableUntil = Math.max(arena.hero.invulnerableUntil, arena.tick + 1);
  addCue(arena.cues, "victory", arena.hero, 0, "");
}

/** A run ends once; a later call changes nothing. A victor who quits has won. */
export function endArena(arena: Arena, how: Ending, killer: Killer | undefined): void {
  if (arena.outcome !== undefined) return;
  const ending = how === "quit" && arena.victory !== undefined ? "won" : how;
  arena.asksToGoOn = false;
  arena.outcome = outcomeOf(arena, ending);
  arena.outcome.killer = killer;
  arena.growth.offer = [];
  arena.carried.offer = [];
  addCue(arena.cues, "ended", arena.hero, 0, ending);
}
