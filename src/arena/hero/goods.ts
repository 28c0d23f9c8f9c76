// Survival's grave goods: a boss or the last of a wave's captains leaves an offer.
import type { Boon } from "../../content/arena/perks";
import { GOODS_RULES } from "../../content/goods/index";
import { drawGoods, goodsAmong, worksInArena } from "../../content/goods/pool";
import type { GoodSource } from "../../content/goods/types";
import { PASSIVES } from "../../content/passives";
import { createRandom } from "../../core/random";
import { addCue } from "../cues";
import { crumble, enlistedByStrength } from "../legion/legion";
import { cancelRefine } from "../legion/refine";
import type { ArenaSetup } from "../setup";
import type { Arena } from "../state";
import { STREAMS } from "../streams";
import { ticksOf } from "../time";
import { sweep } from "../world/pool";
import { addBoon } from "./levels";

export function firstPassives(setup: ArenaSetup): string[] {
  return setup.mode === "ambush" ? [...setup.passives] : goodsAmong(setup.goods?.held);
}

export function boonOf(passive: string): Boon {
  return { perks: PASSIVES[passive].perks };
}

export function digGrave({ setup, carried, tick }: Arena, source: GoodSource, first?: string): void {
  if (setup.mode === "survival")
    carried.graves.push({ opensAt: tick + ticksOf(GOODS_RULES.offerSeconds), source, first });
}

/** Opens the next grave that is due. Call it only while the run asks nothing else. */
export function offerGoods(arena: Arena): void {
  const { setup, carried, passives } = arena;
  const grave = carried.graves[0];
  if (
    grave === undefined ||
    arena.tick < grave.opensAt ||
    setup.mode !== "survival" ||
    arena.outcome !== undefined
  )
    return;
  carried.graves.shift();
  const random = createRandom([setup.seed, STREAMS.goods, carried.seen.length]);
  const draw = (source: GoodSource): string[] =>
    drawGoods(random, setup.goods, source, passives).filter((id) => worksInArena(id));
  const first = grave.first === undefined ? draw(grave.source).slice(0, 1) : [grave.first];
  const rest = draw("ordinary");
  const drawn = [...first, ...rest.filter((id) => !carried.seen.includes(id)), ...rest];
  carried.offer = [...new Set(drawn)].filter((id) => !passives.includes(id)).slice(0, GOODS_RULES.offered);
  carried.seen.push(...carried.offer);
}

/** The weakest go, when a good leaves too few slots for all. */
function fitLegion(arena: Arena): void {
  if (arena.perks.slotCap > 0) cancelRefine(arena);
  const enlisted = enlistedByStrength(arena);
  while (arena.legion.slotsUsed > arena.stats.summonSlots && enlisted.length > 0)
    crumble(arena, enlisted.pop()!);
  sweep(arena.minions);
}

/** The place just past the offer takes nothing. */
export function takeGood(arena: Arena, place: number): void {
  const { carried } = arena;
  if (place > carried.offer.length) return;
  const id = carried.offer.at(place);
  carried.offer = [];
  if (id === undefined) return;
  arena.passives.push(id);
  addBoon(arena, boonOf(id));
  fitLegion(arena);
  addCue(arena.cues, "goodTaken", arena.hero, 0, id);
}
