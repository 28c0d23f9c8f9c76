// Enemies that serve another: called, or raised from the hero's fallen.
import type { Call } from "../../content/arena/attack-kinds";
import type { ArenaFoeId } from "../../content/arena/foes";
import type { FoeId, MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import type { Foe } from "../actors";
import { addCue, type Cue } from "../cues";
import { ownExtra } from "./extra";
import type { Arena } from "../state";
import { cosine, sine } from "../world/heading";
import { roomFor, spawnFoe } from "./spawn";

/** Helpers appear on a ring of this radius around their caller. */
const HELPER_RING = 2;

function addHelper(arena: Arena, master: Foe, id: FoeId, x: number, y: number): Foe {
  const helper = spawnFoe(arena, id as ArenaFoeId, x, y);
  ownExtra(helper).master = master;
  ownExtra(master).helpers += 1;
  return helper;
}

export function callHelpers(arena: Arena, caller: Foe, call: Pick<Call, "foes" | "hp" | "wards">): void {
  const count = roomFor(arena, call.foes.length);
  for (let i = 0; i < count; i++) {
    const degrees = (360 * i) / count;
    const x = caller.x + HELPER_RING * cosine(degrees);
    const y = caller.y + HELPER_RING * sine(degrees);
    const helper = addHelper(arena, caller, call.foes[i], x, y);
    helper.maxHp *= call.hp;
    helper.hp = helper.maxHp;
  }
  ownExtra(caller).warded = call.wards && count > 0;
}

/** Answers a minion's death. */
export function stealMinion(arena: Arena, death: Cue): void {
  for (const boss of arena.bosses) {
    const { raises } = boss.stats;
    if (raises === undefined || boss.extra.helpers >= raises.most || roomFor(arena, 1) === 0) continue;
    const id = raises.foes[Math.min(MINIONS[death.subject as MinionId].tier, raises.foes.length) - 1];
    return addCue(arena.cues, "foeRose", addHelper(arena, boss, id, death.x, death.y), 0, id);
  }
}

export function firstHelperOf(arena: Arena, master: Foe): Foe | undefined {
  const { items, count } = arena.foes;
  for (let i = 0; i < count; i++) {
    if (items[i].extra.master === master) return items[i];
  }
  return undefined;
}

/** For an enemy that leaves the field: its record will be used again, so nothing may point at it. */
export function cutTies(arena: Arena, foe: Foe): void {
  const { master, helpers } = foe.extra;
  if (master !== undefined) {
    const masters = ownExtra(master);
    masters.helpers -= 1;
    masters.warded &&= masters.helpers > 0;
    ownExtra(foe).master = undefined;
  }
  for (let i = 0; i < helpers; i++) {
    ownExtra(firstHelperOf(arena, foe)!).master = undefined;
    ownExtra(foe).helpers -= 1;
  }
}
