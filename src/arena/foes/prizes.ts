// What an omen pays when its wave is over.
import { OMENS, type PrizeKind } from "../../content/arena/omens";
import { LEGION } from "../../content/arena/rules";
import { WAVES } from "../../content/arena/waves";
import { addCue } from "../cues";
import { levelCost } from "../hero/levels";
import { isEnlisted, raiseMinion, refreshMinionHp, removeMinion } from "../legion/legion";
import { raiseThrall } from "../legion/thralls";
import type { Arena } from "../state";
import { anySecondTier } from "../world/landmark-rules";
import { dropCorpses } from "../world/pickups";

function strengthen(arena: Arena, percent: number): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) items[i].might += percent / 100;
  refreshMinionHp(arena);
}

/** Each keeps its slots and its might. */
function promote(arena: Arena, wanted: number): void {
  const { items, count } = arena.minions;
  const chosen = items
    .slice(0, count)
    .filter((minion) => isEnlisted(minion) && minion.stats.tier === 1 && !minion.refining);
  for (const minion of chosen.slice(0, wanted)) {
    const id = anySecondTier(arena) ?? minion.id;
    removeMinion(arena, minion);
    addCue(
      arena.cues,
      "risen",
      raiseMinion(arena, id, minion.x, minion.y, minion.might, minion.slots),
      0,
      id,
    );
  }
}

const GIVERS: Record<PrizeKind, (arena: Arena, amount: number) => void> = {
  refine: ({ favours }, amount) => {
    favours.refines += amount;
  },
  reroll: ({ favours }, amount) => {
    favours.rerolls += amount;
  },
  thralls: ({ favours }, amount) => {
    favours.thralls += amount;
  },
  // Its hosts have left it on the ground already.
  loot: () => undefined,
  corpses: (arena, amount) => dropCorpses(arena, arena.hero, amount),
  heal: ({ hero }, percent) => {
    hero.hp = Math.min(hero.maxHp, hero.hp + (hero.maxHp * percent) / 100);
  },
  level: ({ growth }, levels) => {
    for (let i = 0; i < levels; i++) growth.xp += levelCost(growth.level + i);
  },
  might: strengthen,
  promotion: promote,
};

export function givePrize(arena: Arena): void {
  const id = arena.wave.chosenOmen;
  if (id === undefined) return;
  const { kind, amount } = OMENS[id].prize;
  GIVERS[kind](arena, amount);
  addCue(arena.cues, "prize", arena.hero, 0, id);
}

export function raisePromisedThralls(arena: Arena): void {
  const { favours } = arena;
  for (; favours.thralls > 0; favours.thralls--)
    raiseThrall(arena, LEGION.thralls.minion, arena.hero, WAVES.seconds);
}
