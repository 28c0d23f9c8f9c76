import type { AttackId } from "../../content/arena/attacks";
import type { ArenaFoeId } from "../../content/arena/foes";
import { HERO } from "../../content/arena/rules";
import { damageAfterDefense } from "../../core/stats";
import { addCue } from "../cues";
import { endArena } from "../ending";
import { hurtMinion } from "../harm";
import { sturdiestMinion } from "../legion/legion";
import { cancelRefine } from "../legion/refine";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { notifyPassives } from "./passives";
import { spendShield } from "./shield";

/** Passes a share of a blow to the minion with the most HP, and returns how much that was. */
function shareWithLegion(arena: Arena, blow: number): number {
  const share = Math.min(blow - 1, Math.floor(blow * arena.perks.sharedWounds));
  const bearer = share > 0 ? sturdiestMinion(arena) : undefined;
  if (bearer === undefined) return 0;
  hurtMinion(arena, bearer, share);
  return share;
}

/** Returns false, having done nothing, while the hero is invulnerable. */
export function hurtHero(arena: Arena, power: number, foe: ArenaFoeId, attack: AttackId): boolean {
  const { hero, tick } = arena;
  if (tick < hero.invulnerableUntil || arena.outcome !== undefined) return false;
  const exposure = 1 - (arena.legion.effect.shelter ?? 0) * arena.legion.slotsUsed;
  const blow = spendShield(
    arena,
    damageAfterDefense(Math.floor(power * exposure + 0.5), arena.stats.defense),
  );
  hero.invulnerableUntil = tick + ticksOf(HERO.invulnerableSeconds);
  if (blow === 0) {
    addCue(arena.cues, "shielded", hero, 0, attack);
    return true;
  }
  const damage = blow - shareWithLegion(arena, blow);
  hero.hp = Math.max(0, hero.hp - damage);
  hero.hitAt = tick;
  addCue(arena.cues, "heroHit", hero, damage, attack);
  if (arena.perks.refineHaste === 0) cancelRefine(arena);
  if (hero.hp === 0) notifyPassives(arena, "lethalHit");
  if (hero.hp === 0) endArena(arena, "died", { foe, attack });
  return true;
}
