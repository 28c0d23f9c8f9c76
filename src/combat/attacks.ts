// The three ways to attack: a damage effect, an explosion, and the legion.
import { MINION_ROLES } from "../content/combat/minion-roles";
import type { MinionRole } from "../content/combat/types";
import { attackForce, blastPerCorpse, landedDamage, livingFoes } from "./amounts";
import { spendCorpses } from "./corpses";
import { attackHero, hitFoe, hitHero } from "./health";
import { minionForce } from "./legion";
import { broadcast, notify, plainSource, queue, type Scene, type Source } from "./scene";
import type { Fighter, Foe } from "./types";

/** One hit. What a power, a potion or gear deals is no attack: it is not modified, and passes the minions by. */
export function dealDamage(scene: Scene, source: Source, target: Fighter, base: number): void {
  const onHero = target === scene.fight.hero;
  if (!source.direct) {
    if (onHero) hitHero(scene, base, source);
    else if (base > 0) hitFoe(scene, target, base);
  } else if (onHero) {
    attackHero(scene, attackForce(base, source.actor), source);
  } else {
    hitFoe(scene, target, landedDamage(attackForce(base, source.actor), target));
    notify(scene, target, "attacked", source.actor);
  }
}

/** Spends every corpse on one hit to each foe. */
export function explode(scene: Scene, source: Source, amount: number): void {
  const { fight } = scene;
  const { corpses } = fight;
  source.consumed = corpses;
  if (corpses === 0) return;
  spendCorpses(scene, corpses);
  scene.events.push({ kind: "exploded", corpses });
  const base = corpses * blastPerCorpse(amount, fight.hero);
  for (const foe of livingFoes(fight)) dealDamage(scene, source, foe, base);
  broadcast(scene, "exploded");
}

function victimsOf(role: MinionRole, foes: Foe[]): Foe[] {
  if (role.aim === "all") return foes;
  let victim = foes[0];
  if (role.aim === "weakest") for (const foe of foes) if (foe.hp < victim.hp) victim = foe;
  return [victim];
}

/** Every minion attacks once, front first. */
export function legionAttacks(scene: Scene): void {
  const { fight } = scene;
  for (const minion of fight.minions) {
    const foes = livingFoes(fight);
    if (foes.length === 0) return;
    const role = MINION_ROLES[minion.id];
    const victims = victimsOf(role, foes);
    scene.events.push({ kind: "acted", uid: minion.uid });
    for (const foe of victims) hitFoe(scene, foe, landedDamage(minionForce(fight, minion), foe));
    if (role.after !== undefined) queue(scene, plainSource(fight.hero, minion.id, role.after, victims[0]));
  }
}
