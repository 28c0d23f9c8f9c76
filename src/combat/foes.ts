// Foes entering the fight, and what they do next.
import type { FoeId } from "../content/bestiary";
import { FOES } from "../content/combat/foes";
import { FIGHT_RULES } from "../content/combat/rules";
import type { FoeMove } from "../content/combat/types";
import { nextIndex } from "../core/random";
import { idsOf } from "../core/records";
import { listenFor, type Scene } from "./scene";
import { hpOnTerms, withTollMove } from "./terms";
import type { FightState, Foe } from "./types";

const BEFORE_PATTERN = -1;

export function intendedMove(foe: Foe): FoeMove {
  const move = FOES[foe.id].moves[foe.intent];
  return foe.tolls === true ? withTollMove(move) : move;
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
  const vacant = foes.findIndex((foe) => foe.hp === 0);
  const place = vacant < 0 ? foes.length : vacant;
  if (place >= FIGHT_RULES.foeLimit) return false;
  foes[place] = createFoe(scene.fight, id);
  scene.events.push({ kind: "summoned", uid: foes[place].uid, foe: id });
  return true;
}
