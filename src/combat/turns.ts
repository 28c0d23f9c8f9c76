// The order of a round, top to bottom.
import { FIGHT_RULES } from "../content/combat/rules";
import { livingFoes } from "./amounts";
import { legionAttacks } from "./attacks";
import { resolve, settle } from "./effects";
import { chooseIntent, countDownReturns, intendedMove } from "./foes";
import { clearBlock, sufferPoison } from "./health";
import { offerLastResort, tireFoes } from "./last-resort";
import { discardHand, drawCards } from "./piles";
import { directSource, notify, type Scene } from "./scene";
import { countDownStatuses } from "./statuses";
import { beginTurnOnTerms } from "./terms";
import type { Foe } from "./types";

export function startHeroTurn(scene: Scene): void {
  const { fight } = scene;
  fight.turn += 1;
  fight.energy = FIGHT_RULES.energy;
  fight.manaUsed = false;
  scene.events.push({ kind: "turnStarted", turn: fight.turn });
  clearBlock(scene, fight.hero);
  sufferPoison(scene, fight.hero);
  if (fight.phase !== "playing") return;
  beginTurnOnTerms(scene);
  offerLastResort(scene);
  tireFoes(scene);
  drawCards(scene, FIGHT_RULES.draw);
  if (fight.turn === 1) notify(scene, fight.hero, "fightStart");
  notify(scene, fight.hero, "turnStart");
  settle(scene);
}

/** Each step below returns true while the fight goes on. */
function finishHeroTurn(scene: Scene): boolean {
  discardHand(scene.fight);
  scene.events.push({ kind: "turnEnded" });
  notify(scene, scene.fight.hero, "turnEnd");
  if (scene.fight.minions.length > 0) legionAttacks(scene);
  return settle(scene);
}

function takeFoeTurn(scene: Scene, foe: Foe): boolean {
  scene.events.push({ kind: "acted", uid: foe.uid, move: foe.intent });
  if (!resolve(scene, directSource(foe, foe.intent, intendedMove(foe).effects))) return false;
  if (foe.hp === 0) return true;
  notify(scene, foe, "turnEnd");
  chooseIntent(scene.fight, foe);
  return settle(scene);
}

/** A foe that is summoned meanwhile waits for the next round, so every move was shown as an intent. */
function runFoePhase(scene: Scene): boolean {
  const foes = livingFoes(scene.fight);
  for (const foe of foes) clearBlock(scene, foe);
  for (const foe of foes) {
    sufferPoison(scene, foe);
    if (foe.hp > 0) notify(scene, foe, "turnStart");
  }
  if (!settle(scene)) return false;
  for (const foe of foes) if (foe.hp > 0 && !takeFoeTurn(scene, foe)) return false;
  countDownStatuses(scene);
  countDownReturns(scene);
  return true;
}

export function endTurn(scene: Scene): void {
  if (finishHeroTurn(scene) && runFoePhase(scene)) startHeroTurn(scene);
}
