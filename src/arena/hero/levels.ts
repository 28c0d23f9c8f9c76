import type { Boon } from "../../content/arena/perks";
import { LEVEL_COST } from "../../content/arena/rules";
import { type UpgradeId, UPGRADES } from "../../content/arena/upgrades";
import { perksFrom, statsFrom } from "./boons";
import { addCue } from "../cues";
import { nextLocked, refreshMinionHp, unlock } from "../legion/legion";
import type { Arena } from "../state";
import { drawOffer } from "./offers";

/** The XP that it takes to leave a level. */
export function levelCost(level: number): number {
  return Math.floor(LEVEL_COST.base + LEVEL_COST.linear * level + LEVEL_COST.square * level * level);
}

/** Opens the next level-up, if the XP pays for one. */
export function offerLevel(arena: Arena): void {
  const { growth } = arena;
  const cost = levelCost(growth.level);
  if (growth.xp < cost || arena.outcome !== undefined) return;
  growth.xp -= cost;
  growth.level += 1;
  growth.offer = drawOffer(arena);
  addCue(arena.cues, "levelUp", arena.hero, growth.level, "");
}

/** New maximum HP comes filled. */
export function addBoon(arena: Arena, boon: Boon): void {
  const { growth, hero } = arena;
  growth.boons.push(boon);
  arena.stats = statsFrom(growth.boons);
  arena.perks = perksFrom(growth.boons);
  hero.hp += arena.stats.maxHp - hero.maxHp;
  hero.maxHp = arena.stats.maxHp;
  refreshMinionHp(arena);
}

export function applyUpgrade(arena: Arena, id: UpgradeId): void {
  const { ranks } = arena.growth;
  ranks[id] = (ranks[id] ?? 0) + 1;
  addBoon(arena, UPGRADES[id]);
  const locked = nextLocked(arena);
  if (UPGRADES[id].unlocks === true && locked !== undefined) unlock(arena, locked);
}

export function rerollCards(arena: Arena): void {
  if (arena.growth.offer.length === 0 || arena.favours.rerolls === 0) return;
  arena.favours.rerolls -= 1;
  arena.growth.offer = drawOffer(arena);
}

export function pickCard(arena: Arena, place: number): void {
  const { growth } = arena;
  if (place >= growth.offer.length) return;
  applyUpgrade(arena, growth.offer[place]);
  growth.offer = [];
  offerLevel(arena);
}
