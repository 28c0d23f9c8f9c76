// HP and block: every hit, however it began, ends here. A hit returns its size before block, even past the last HP.
import { FIGHT_RULES } from "../content/combat/rules";
import { damageAfterDefense } from "../core/stats";
import { HERO_UID, landedDamage, stacksOf } from "./amounts";
import { changeCorpses } from "./corpses";
import { hitMinion } from "./legion";
import { noteDeath } from "./piles";
import { broadcast, notify, type Scene, type Source } from "./scene";
import { changeStacks } from "./statuses";
import { extraCorpsesOf } from "./terms";
import type { Fighter, Foe, Killer, Unit } from "./types";

export function gainBlock(scene: Scene, fighter: Fighter, amount: number): number {
  if (amount <= 0) return 0;
  fighter.block += amount;
  scene.events.push({ kind: "blocked", uid: fighter.uid, amount, block: fighter.block });
  return amount;
}

export function clearBlock(scene: Scene, fighter: Fighter): void {
  if (fighter.block === 0 || fighter.statuses.bulwark !== undefined) return;
  scene.events.push({ kind: "blocked", uid: fighter.uid, amount: -fighter.block, block: 0 });
  fighter.block = 0;
}

export function heal(scene: Scene, unit: Unit, most: number): number {
  const amount = Math.min(most, unit.maxHp - unit.hp);
  if (amount <= 0) return 0;
  unit.hp += amount;
  scene.events.push({ kind: "healed", uid: unit.uid, amount, hp: unit.hp, maxHp: unit.maxHp });
  return amount;
}

function killFoe(scene: Scene, foe: Fighter, byPoison?: boolean): void {
  scene.fight.tally.kills += 1;
  scene.events.push({ kind: "died", uid: foe.uid, foe: (foe as Foe).id, byPoison });
  changeCorpses(scene, FIGHT_RULES.corpsesPerKill + extraCorpsesOf(foe, scene.fight.terms));
  scene.fight.slain = (foe as Foe).id;
  if (foe.statuses.refrain !== undefined) changeStacks(scene, foe, "returning", foe.statuses.refrain);
  noteDeath(scene);
  notify(scene, foe, "died");
  broadcast(scene, "foeDied", foe);
}

/** Takes HP through block. The caller names the killer if the hero is left at 0. */
function wound(scene: Scene, fighter: Fighter, amount: number, blocked: number, byPoison?: boolean): void {
  const spared = amount >= fighter.hp && fighter.statuses.undying !== undefined;
  const most = spared ? fighter.hp - 1 : fighter.hp;
  const lost = amount < most ? amount : most;
  fighter.hp -= lost;
  scene.events.push({ kind: "hit", uid: fighter.uid, lost, blocked, hp: fighter.hp, block: fighter.block });
  if (spared) {
    changeStacks(scene, fighter, "undying", -1);
    scene.events.push({ kind: "undying" });
  }
  if (lost > 0 && fighter.hp > 0) notify(scene, fighter, "hurt");
  if (fighter.uid === HERO_UID) scene.fight.tally.hpLost += lost;
  else if (fighter.hp === 0) killFoe(scene, fighter, byPoison);
}

function fall(scene: Scene, killer: Killer): void {
  scene.fight.phase = "lost";
  scene.fight.killer = killer;
  scene.events.push({ kind: "died", uid: HERO_UID });
}

function killerOf(source: Source): Killer {
  const { actor, name } = source;
  return actor.uid === HERO_UID ? { attack: name } : { foe: (actor as Foe).id, attack: name };
}

function absorb(scene: Scene, fighter: Fighter, damage: number): void {
  const blocked = damage < fighter.block ? damage : fighter.block;
  fighter.block -= blocked;
  wound(scene, fighter, damage - blocked, blocked);
  if (blocked > 0 && fighter.block === 0 && fighter.hp > 0) notify(scene, fighter, "blockBroken");
}

export function loseHp(scene: Scene, fighter: Fighter, amount: number, source: Source): number {
  wound(scene, fighter, amount, 0);
  if (scene.fight.hero.hp === 0) fall(scene, killerOf(source));
  return amount;
}

/** The victim loses as much HP as it has Poison, through block; then the Poison falls by 1. */
export function sufferPoison(scene: Scene, victim: Fighter): number {
  const { fight } = scene;
  const poison = victim.statuses.poison;
  if (poison === undefined) return 0;
  wound(scene, victim, poison, 0, true);
  changeStacks(scene, victim, "poison", -1);
  if (fight.hero.hp === 0) fall(scene, { foe: fight.poisoner, attack: "poison" });
  return poison;
}

/** What is left of a hit after the foe's Plating and Veil. */
export function damageThroughGuards(foe: Fighter, damage: number): number {
  if (damage <= 0) return 0;
  const { veil, plating } = foe.statuses;
  if (veil !== undefined) return 1;
  return plating === undefined ? damage : damageAfterDefense(damage, plating);
}

export function hitFoe(scene: Scene, foe: Fighter, damage: number): number {
  const through = damageThroughGuards(foe, damage);
  if (through > 0 && stacksOf(foe, "veil") > 0) changeStacks(scene, foe, "veil", -1);
  absorb(scene, foe, through);
  return through;
}

export function hitHero(scene: Scene, damage: number, source: Source): number {
  const { hero } = scene.fight;
  const through = damage > 0 ? damageAfterDefense(damage, hero.defense) : 0;
  absorb(scene, hero, through);
  if (hero.hp === 0) fall(scene, killerOf(source));
  return through;
}

/** A foe's attack goes down the line of minions, front first; what is left reaches the hero. */
export function attackHero(scene: Scene, force: number, source: Source): number {
  const { hero, minions } = scene.fight;
  let dealt = 0;
  while (force - dealt >= 1 && minions.length > 0)
    dealt += hitMinion(scene, minions[0], Math.floor(force - dealt));
  if (dealt > 0 && force - dealt < 1) return dealt;
  dealt += hitHero(scene, landedDamage(force - dealt, hero), source);
  notify(scene, hero, "attacked", source.actor);
  return dealt;
}
