// Foes entering the fight, and what they do next.
import type { FoeId } from "../content/bestiary";
import { FOES } from "../content/combat/foes";
import { MINION_ROLES } from "../content/combat/minion-roles";
import { FIGHT_RULES } from "../content/combat/rules";
import type { FoeMove } from "../content/combat/types";
import { nextIndex } from "../core/random";
import { idsOf } from "../core/records";
import { livingFoes, stacksOf } from "./amounts";
import { changeCorpses } from "./corpses";
import { listenFor, type Scene } from "./scene";
import { applyStatus, changeStacks } from "./statuses";
import { hpOnTerms, withTollMove } from "./terms";
import type { Fighter, FightState, Foe } from "./types";

const BEFORE_PATTERN = -1;

export function intendedMove(foe: Foe): FoeMove {
  const move = FOES[foe.id].moves[foe.intent];
  return foe.tolls === true ? withTollMove(move, FOES[foe.id].tollMove) : move;
}

/** Runs only after a foe has acted, so the intent that the player saw is the move that comes. */
export function chooseIntent(fight: FightState, foe: Foe): void {
  const def = FOES[foe.id];
  if (!foe.wounded && def.wounded !== undefined && foe.hp * 2 <= foe.maxHp) {
    foe.wounded = true;
    foe.step = BEFORE_PATTERN;
  }
  const { opening, cycle, shuffled } = foe.wounded ? (def.wounded ?? def) : def;
  const start = opening === undefined ? 0 : opening.length;
  if (opening !== undefined && foe.step + 1 < start) {
    foe.step += 1;
    foe.intent = opening[foe.step];
    return;
  }
  const last = foe.step - start;
  const skipped =
    shuffled === true ? nextIndex(fight.chances, last < 0 ? cycle.length : cycle.length - 1) : 0;
  const place = (last + 1 + skipped) % cycle.length;
  foe.step = start + place;
  foe.intent = cycle[place];
}

/** For a saved foe whose intended move no longer exists. */
export function restartPattern(fight: FightState, foe: Foe): void {
  foe.step = BEFORE_PATTERN;
  chooseIntent(fight, foe);
}

export function createFoe(fight: FightState, id: FoeId): Foe {
  const { statuses } = FOES[id];
  const hp = hpOnTerms(FOES[id].hp, fight.terms);
  const foe: Foe = {
    uid: fight.nextUid,
    id,
    hp,
    maxHp: hp,
    block: 0,
    statuses: statuses === undefined ? {} : { ...statuses },
    intent: "",
    step: BEFORE_PATTERN,
    wounded: false,
  };
  fight.nextUid += 1;
  if (statuses !== undefined) for (const status of idsOf(statuses)) listenFor(fight, status);
  chooseIntent(fight, foe);
  return foe;
}

/** Takes a dead foe's place, else a new one while there is room. */
export function summonFoe(scene: Scene, id: FoeId): boolean {
  const { foes } = scene.fight;
  const vacant = foes.findIndex((foe) => foe.hp === 0 && foe.statuses.returning === undefined);
  const place = vacant < 0 ? foes.length : vacant;
  if (place >= FIGHT_RULES.foeLimit) return false;
  foes[place] = createFoe(scene.fight, id);
  scene.events.push({ kind: "summoned", uid: foes[place].uid, foe: id });
  return true;
}

/** The minion that died last rises on the foes' side. */
export function usurpMinion(scene: Scene): boolean {
  const { graves } = scene.fight;
  if (graves === undefined || graves.length === 0) return false;
  const foe = MINION_ROLES[graves[graves.length - 1]].risesAs ?? FIGHT_RULES.risenFoe;
  if (!summonFoe(scene, foe as FoeId)) return false;
  graves.pop();
  return true;
}

/** Returns the Poison that it was rid of. */
export function shedPoison(scene: Scene, from: Fighter, most: number): number {
  const before = stacksOf(from, "poison");
  for (const ally of livingFoes(scene.fight)) {
    const passed = ally === from ? 0 : Math.min(most, stacksOf(from, "poison"));
    changeStacks(scene, from, "poison", -passed);
    applyStatus(scene, from, ally, "poison", passed);
  }
  return before - stacksOf(from, "poison");
}

/** Once all foes have acted. One whose time has come takes its corpse back, and stands at half its HP. */
export function countDownReturns(scene: Scene): void {
  const { fight } = scene;
  fight.foes.forEach((dead, place) => {
    if (dead.hp > 0 || dead.statuses.returning === undefined) return;
    changeStacks(scene, dead, "returning", -1);
    if (dead.statuses.returning !== undefined) return;
    const foe = createFoe(fight, dead.id);
    foe.maxHp = dead.maxHp;
    foe.hp = Math.ceil(dead.maxHp / 2);
    fight.foes[place] = foe;
    changeCorpses(scene, -1);
    scene.events.push({ kind: "summoned", uid: foe.uid, foe: foe.id });
  });
}
