// The rules that a run's lineage and Toll lay on a fight. A fight outside a run has none.
import type { FoeMove } from "../content/combat/types";
import { TOLL_MOVE } from "../content/tolls";
import { changeCorpses } from "./corpses";
import { killMinion } from "./legion";
import type { Scene } from "./scene";
import type { Fighter, FightTerms } from "./types";

export function hpOnTerms(hp: number, terms: FightTerms | undefined): number {
  const percent = terms?.foeHpPercent;
  return percent === undefined ? hp : Math.ceil((hp * percent) / 100);
}

export function beginTurnOnTerms(scene: Scene): void {
  const { terms, corpses, turn, foes } = scene.fight;
  if (terms === undefined) return;
  if (corpses > (terms.rotsAbove ?? corpses)) changeCorpses(scene, -1);
  if (terms.bossMoveEvery === undefined) return;
  const leader = turn % terms.bossMoveEvery === 0 ? foes.find((foe) => foe.hp > 0) : undefined;
  for (const foe of foes) {
    if (foe === leader) foe.tolls = true;
    else delete foe.tolls;
  }
}

/** The Toll's move comes on top of the boss's own, so it never buys the hero a quiet turn. */
export function withTollMove({ effects }: FoeMove, own: FoeMove | undefined): FoeMove {
  const extra = own ?? TOLL_MOVE;
  return { name: extra.name, effects: [...effects, ...extra.effects] };
}

/** Kills the minions that an explosion takes with it, and returns what they are worth in corpses. */
export function burnMinions(scene: Scene): number {
  const worth = scene.fight.terms?.corpsesPerMinion;
  if (worth === undefined) return 0;
  const victims = scene.fight.minions.slice();
  for (const minion of victims) killMinion(scene, minion);
  return victims.length * worth;
}

export function extraCorpsesOf(foe: Fighter, terms: FightTerms | undefined): number {
  return foe.statuses.poison === undefined ? 0 : (terms?.poisonedCorpses ?? 0);
}
