import { LEVEL_COST } from "../../content/arena/rules";
import { CATEGORIES, type UpgradeId, UPGRADES } from "../../content/arena/upgrades";
import { pickWeighted } from "../../core/random";
import { idsOf } from "../../core/records";
import { type HeroStat, STAT_CAPS } from "../../core/stats";
import { perksFrom, statsFrom } from "./boons";
import { addCue } from "../cues";
import { nextLocked, refreshMinionHp, unlock } from "../legion/legion";
import type { Arena } from "../state";

/** A stat this near its cap has reached it; sums of tenths are not exact. */
const AT_CAP = 0.000001;

/** The XP that it takes to leave a level. */
export function levelCost(level: number): number {
  return Math.floor(LEVEL_COST.base + LEVEL_COST.linear * level + LEVEL_COST.square * level * level);
}

/** Whether taking the choice would still give something. */
function isOpen(arena: Arena, id: UpgradeId): boolean {
  const { topRank, fromLevel, weapon, unlocks, stats } = UPGRADES[id];
  if ((arena.growth.ranks[id] ?? 0) >= topRank || arena.growth.level < (fromLevel ?? 0)) return false;
  if (weapon !== undefined && weapon !== arena.setup.weapon) return false;
  if (unlocks === true) return nextLocked(arena) !== undefined;
  if (stats === undefined) return true;
  return idsOf<HeroStat>(stats).some((stat) => Math.abs(arena.stats[stat] - STAT_CAPS[stat]) > AT_CAP);
}

/** One choice of each category; one that has run out lends its card to the others. */
function drawOffer(arena: Arena): UpgradeId[] {
  const offer: UpgradeId[] = [];
  const open = idsOf(UPGRADES).filter((id) => isOpen(arena, id));
  for (const category of CATEGORIES) {
    const wanted = open.filter((id) => UPGRADES[id].category === category);
    if (wanted.length > 0) offer.push(pickWeighted(arena.random.cards, wanted, (id) => UPGRADES[id].weight));
  }
  while (offer.length < Math.min(CATEGORIES.length, open.length)) {
    const rest = open.filter((id) => !offer.includes(id));
    offer.push(pickWeighted(arena.random.cards, rest, (id) => UPGRADES[id].weight));
  }
  return offer;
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
export function applyUpgrade(arena: Arena, id: UpgradeId): void {
  const { growth, hero } = arena;
  growth.ranks[id] = (growth.ranks[id] ?? 0) + 1;
  growth.boons.push(UPGRADES[id]);
  arena.stats = statsFrom(growth.boons);
  arena.perks = perksFrom(growth.boons);
  hero.hp += arena.stats.maxHp - hero.maxHp;
  hero.maxHp = arena.stats.maxHp;
  refreshMinionHp(arena);
  const locked = nextLocked(arena);
  if (UPGRADES[id].unlocks === true && locked !== undefined) unlock(arena, locked);
}

export function pickCard(arena: Arena, place: number): void {
  const { growth } = arena;
  if (place >= growth.offer.length) return;
  applyUpgrade(arena, growth.offer[place]);
  growth.offer = [];
  offerLevel(arena);
}
