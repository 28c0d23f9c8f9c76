// What a run brings to a fight's first turn: wounded or added foes, corpses, and minions that already stand.
import { idsOf } from "../core/records";
import { createFoe } from "./foes";
import { raiseMinion } from "./legion";
import { listenFor } from "./scene";
import type { FightState, Follower, Opening, Opponent } from "./types";

function placeOpponent(fight: FightState, { id, hp, maxHp, traits }: Opponent, place: number): void {
  const standing = fight.foes.at(place);
  const foe = standing?.id === id ? standing : createFoe(fight, id);
  fight.foes[place] = foe;
  foe.hp = hp;
  foe.maxHp = maxHp;
  if (traits === undefined) return;
  for (const status of idsOf(traits)) {
    foe.statuses[status] = (foe.statuses[status] ?? 0) + traits[status];
    listenFor(fight, status);
  }
}

/** The scene is thrown away with its triggers, since a follower is not raised in this fight. */
function placeFollower(fight: FightState, { id, extraHp, extraAttack, wounds, consortOf }: Follower): void {
  if (!raiseMinion({ fight, events: [] }, id)) return;
  fight.tally.raised -= 1;
  const minion = fight.minions[fight.minions.length - 1];
  minion.maxHp += extraHp ?? 0;
  minion.hp = Math.max(1, minion.maxHp - (wounds ?? 0));
  minion.attack += extraAttack ?? 0;
  if (consortOf !== undefined) minion.consortOf = consortOf;
}

export function applyOpening(fight: FightState, { foes, corpses, followers }: Opening): void {
  foes.forEach((foe, place) => placeOpponent(fight, foe, place));
  fight.corpses = Math.min(corpses, fight.hero.corpseCapacity);
  for (const follower of followers) placeFollower(fight, follower);
}
