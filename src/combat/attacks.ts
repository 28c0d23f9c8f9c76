// The three ways to attack: a damage effect, an explosion, and the legion.
import { MINION_ROLES } from "../content/combat/minion-roles";
import type { MinionRole } from "../content/combat/types";
import { attackForce, blastPerCorpse, landedDamage, livingFoes } from "./amounts";
import { changeCorpses, spendCorpses } from "./corpses";
import { attackHero, hitFoe, hitHero } from "./health";
import { minionForce } from "./legion";
import { lawOf } from "./passives";
import { broadcast, notify, plainSource, queue, type Scene, type Source } from "./scene";
import { burnMinions } from "./terms";
import { turnedMove } from "./turncoat";
import type { Fighter, Foe, Minion } from "./types";

/** One hit. What a power, a potion or gear deals is no attack: it is not modified, and passes the minions by. */
export function dealDamage(scene: Scene, source: Source, target: Fighter, base: number): number {
  const onHero = target === scene.fight.hero;
  if (!source.direct)
    return onHero ? hitHero(scene, base, source) : base > 0 ? hitFoe(scene, target, base) : 0;
  if (onHero) return attackHero(scene, attackForce(base, source.actor), source);
  const dealt = hitFoe(scene, target, landedDamage(attackForce(base, source.actor), target));
  notify(scene, target, "attacked", source.actor);
  return dealt;
}

/** Spends every corpse on one hit to each foe, and returns those hits. */
export function explode(scene: Scene, source: Source, amount: number): number[] {
  const { fight } = scene;
  const corpses = fight.corpses + burnMinions(scene);
  source.consumed = corpses;
  if (corpses === 0) return [0];
  spendCorpses(scene, corpses);
  scene.events.push({ kind: "exploded", corpses });
  const oneIn = lawOf(fight, "sparesOneIn", scene.events);
  if (oneIn > 0) changeCorpses(scene, Math.floor(corpses / oneIn));
  const base = corpses * blastPerCorpse(amount, fight.hero);
  const hits = livingFoes(fight).map((foe) => dealDamage(scene, source, foe, base));
  broadcast(scene, "exploded");
  return hits;
}

const VICTIMS: Record<MinionRole["aim"], (foes: Foe[]) => Foe[]> = {
  front: (foes) => [foes[0]],
  weakest: (foes) => [foes.reduce((weakest, foe) => (foe.hp < weakest.hp ? foe : weakest))],
  all: (foes) => foes,
};

export function minionAttacks(scene: Scene, minion: Minion): void {
  const { fight } = scene;
  const foes = livingFoes(fight);
  if (foes.length === 0) return;
  scene.events.push({ kind: "acted", uid: minion.uid });
  if (minion.turned !== undefined) {
    queue(scene, {
      ...plainSource(fight.hero, minion.id, turnedMove(fight, minion).effects),
      minion: minion.uid,
    });
    minion.turned.step += 1;
    return;
  }
  const role = MINION_ROLES[minion.id];
  const victims = VICTIMS[role.aim](foes);
  for (const foe of victims) hitFoe(scene, foe, landedDamage(minionForce(fight, minion), foe));
  if (role.after !== undefined) queue(scene, plainSource(fight.hero, minion.id, role.after, victims[0]));
}

/** Every minion attacks once, front first. */
export function legionAttacks(scene: Scene): void {
  for (const minion of scene.fight.minions) minionAttacks(scene, minion);
}
