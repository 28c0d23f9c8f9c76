// A slain enemy that fights for the hero, with its own moves turned round.
import type { MinionId } from "../content/bestiary";
import { FOES } from "../content/combat/foes";
import { STATUSES } from "../content/combat/statuses";
import type { Effect, EffectKind, FoeMove } from "../content/combat/types";
import { minionForce, raiseMinion } from "./legion";
import type { Scene } from "./scene";
import type { FightView, Minion } from "./types";

/** The kind that it counts as wherever only kinds are known: for slots, and outside the fight. */
export const TURNED_KIND: MinionId = "zombie";

/** What each effect of a foe becomes on the hero's side. One with no row is dropped. */
const TURNED: Partial<Record<EffectKind, (effect: Effect, force: number) => Effect | undefined>> = {
  damage: (effect, force) => ({
    kind: "damage",
    amount: (effect.base ?? effect.amount) + force,
    hits: effect.hits,
    to: "front",
  }),
  smite: ({ amount }) => ({ kind: "damage", amount, to: "all" }),
  block: ({ amount, base }) => ({ kind: "block", amount: base ?? amount }),
  heal: ({ amount }) => ({ kind: "fortify", amount }),
  devour: ({ amount }) => ({ kind: "corpses", amount }),
  summon: ({ amount }) => ({ kind: "raise", id: "skeletonWarrior", amount }),
  cleanse: () => ({ kind: "cleanse", amount: 1 }),
  status: ({ id, amount }) => {
    if (STATUSES[id as string].harmful === true) return { kind: "status", id, amount, to: "front" };
    return id === "strength" ? { kind: "empower", amount } : undefined;
  },
};

/** The move that a raised enemy makes when it next attacks. */
export function turnedMove(fight: FightView, minion: Minion): FoeMove {
  const { foe, step } = minion.turned!;
  const { moves, cycle } = FOES[foe];
  const move = moves[cycle[step % cycle.length]];
  const effects: Effect[] = [];
  for (const effect of move.effects) {
    const turn = TURNED[effect.kind];
    const turned = turn === undefined ? undefined : turn(effect, minionForce(fight, minion));
    if (turned !== undefined) effects.push(turned);
  }
  return { name: move.name, effects };
}

/** Returns the HP that it rose with, or 0. */
export function raiseSlain(scene: Scene, mostHp: number): number {
  const { fight } = scene;
  const foe = fight.slain;
  if (foe === undefined || mostHp < 1) return 0;
  const hp = Math.min(mostHp, FOES[foe].hp);
  if (!raiseMinion(scene, TURNED_KIND, { hp, maxHp: hp, attack: 0, turned: { foe, step: 0 } })) return 0;
  delete fight.slain;
  return hp;
}
