// Which cards a level-up shows.
import { PATHS } from "../../content/arena/rules";
import type { UpgradeCategory } from "../../content/arena/upgrade-kinds";
import { CATEGORIES, type UpgradeId, UPGRADES } from "../../content/arena/upgrades";
import { WEAPONS } from "../../content/arena/weapons";
import { nextFraction, pickWeighted } from "../../core/random";
import { idsOf } from "../../core/records";
import { type HeroStat, STAT_CAPS } from "../../core/stats";
import { nextLocked } from "../legion/legion";
import type { Arena, Growth } from "../state";

/** A stat this near its cap has reached it; sums of tenths are not exact. */
const AT_CAP = 0.000001;
const CAPSTONES_OFFERED = 2;

export function isCapstone(id: UpgradeId): boolean {
  return UPGRADES[id].line !== undefined;
}

function ranksIn(growth: Growth, ids: readonly string[]): number {
  return ids.reduce((sum, id) => sum + (growth.ranks[id as UpgradeId] ?? 0), 0);
}

export function capstonesHeld(ranks: Growth["ranks"]): UpgradeId[] {
  return idsOf(ranks).filter((id) => isCapstone(id));
}

/** The picks that a category still needs before its capstones are offered; `undefined` if they never will be. */
export function picksToCapstone(growth: Growth, category: UpgradeCategory): number | undefined {
  const held = capstonesHeld(growth.ranks);
  if (held.length >= PATHS.most || held.some((id) => UPGRADES[id].category === category)) return undefined;
  const picks = ranksIn(
    growth,
    idsOf(growth.ranks).filter((id) => UPGRADES[id].category === category),
  );
  return Math.max(0, (growth.ripeAt[category] ?? PATHS.picks) - picks);
}

/** Whether taking the choice would still give something. */
function isOpen(arena: Arena, id: UpgradeId): boolean {
  const { growth } = arena;
  const { topRank, fromLevel, weapon, unlocks, stats, needs, perks } = UPGRADES[id];
  if ((growth.ranks[id] ?? 0) >= topRank || growth.level < (fromLevel ?? 0)) return false;
  if (needs !== undefined && ranksIn(growth, [needs]) === 0) return false;
  if (weapon !== undefined && WEAPONS[weapon].kind !== WEAPONS[arena.setup.weapon].kind) return false;
  if (arena.perks.tideSeconds > 0 && (perks?.refineHaste ?? perks?.refineMight) !== undefined) return false;
  if (stats?.summonSlots !== undefined && arena.stats.summonSlots === arena.perks.slotCap) return false;
  if (unlocks === true) return nextLocked(arena) !== undefined;
  if (stats === undefined) return true;
  return idsOf<HeroStat>(stats).some((stat) => Math.abs(arena.stats[stat] - STAT_CAPS[stat]) > AT_CAP);
}

/** One choice of each category; one that has run out lends its card to the others. */
function drawCards(arena: Arena, open: UpgradeId[]): UpgradeId[] {
  const offer: UpgradeId[] = [];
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

/** Those whose lines were followed furthest; a fraction of luck settles ties. */
function favouredCapstones(arena: Arena, capstones: UpgradeId[]): UpgradeId[] {
  return capstones
    .map((id) => ({
      id,
      claim: ranksIn(arena.growth, UPGRADES[id].line!) + nextFraction(arena.random.cards),
    }))
    .sort((a, b) => b.claim - a.claim)
    .slice(0, CAPSTONES_OFFERED)
    .map(({ id }) => id);
}

/** A ripe category's capstones take its card's place and the next one. */
export function drawOffer(arena: Arena): UpgradeId[] {
  const { growth } = arena;
  const open = idsOf(UPGRADES).filter((id) => isOpen(arena, id));
  const offer = drawCards(
    arena,
    open.filter((id) => !isCapstone(id)),
  );
  const ripe = CATEGORIES.find((category) => picksToCapstone(growth, category) === 0);
  if (ripe === undefined || offer.length === 0) return offer;
  growth.ripeAt[ripe] = (growth.ripeAt[ripe] ?? PATHS.picks) + PATHS.again;
  const capstones = favouredCapstones(
    arena,
    open.filter((id) => isCapstone(id) && UPGRADES[id].category === ripe),
  );
  for (let i = 0; i < capstones.length; i++)
    offer[(CATEGORIES.indexOf(ripe) + i) % offer.length] = capstones[i];
  return offer;
}
