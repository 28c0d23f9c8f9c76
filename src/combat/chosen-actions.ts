// The effects that act on what the player chose: a minion, a card or a formation.
import { FORMATION_STACKS } from "../content/combat/choices";
import type { MinionEffectKind, PileEffectKind } from "../content/combat/types";
import { copyOf } from "../core/records";
import { stacksOf } from "./amounts";
import { minionAttacks } from "./attacks";
import { freeKey } from "../cards/cards";
import { heal } from "./health";
import { killMinion, raiseMinion } from "./legion";
import { createCard, moveCard } from "./piles";
import { FORMATION_IDS } from "./questions";
import { broadcast, listenFor, type Action, type Scene, type Source } from "./scene";
import { changeStacks } from "./statuses";
import type { FightView, Memory, Minion, Pile } from "./types";

/** An amount that grows with a counter has no bound of its own. */
export const REPEAT_LIMIT = 100;

export function chosenMinion(fight: FightView, memory: Memory): Minion | undefined {
  return fight.minions.find((minion) => minion.uid === memory.minion);
}

function onMinion(act: (scene: Scene, minion: Minion, amount: number, source: Source) => number): Action {
  return (scene, source, amount) => {
    const minion = chosenMinion(scene.fight, source);
    return minion === undefined ? 0 : act(scene, minion, amount, source);
  };
}

function moving(from: Pile, to: Pile): Action {
  return (scene, { answer }) => {
    if (answer === undefined) return 0;
    moveCard(scene, answer, from, to);
    return 1;
  };
}

/** Past its maximum, if need be. */
export function toughen(scene: Scene, minion: Minion, amount: number): number {
  minion.maxHp = Math.max(minion.maxHp, minion.hp + amount);
  return heal(scene, minion, amount);
}

function empower(scene: Scene, minion: Minion, amount: number): number {
  minion.attack += amount;
  scene.events.push({ kind: "empowered", uid: minion.uid, amount });
  return amount;
}

export const CHOSEN_ACTIONS: Record<MinionEffectKind | PileEffectKind | "formation", Action> = {
  slay: onMinion((scene, minion, _amount, source) => {
    source.victim = { hp: minion.hp, attack: minion.attack };
    killMinion(scene, minion);
    return 1;
  }),
  graft: onMinion((scene, minion, _amount, { victim }) =>
    victim === undefined ? 0 : toughen(scene, minion, victim.hp) + empower(scene, minion, victim.attack),
  ),
  empower: onMinion((scene, minion, amount) => empower(scene, minion, amount)),
  shield: onMinion((scene, minion, amount) => {
    scene.fight.minions = [minion, ...scene.fight.minions.filter((other) => other !== minion)];
    return toughen(scene, minion, amount);
  }),
  unleash: onMinion((scene, minion, amount) => {
    for (let round = 0; round < Math.min(amount, REPEAT_LIMIT); round++) minionAttacks(scene, minion);
    return amount;
  }),
  twin: onMinion((scene, minion) => {
    const { hp, maxHp, attack, turned } = copyOf(minion);
    return raiseMinion(scene, minion.id, { hp, maxHp, attack, turned }) ? 1 : 0;
  }),
  bury: moving("hand", "buried"),
  cull: moving("hand", "exhausted"),
  recall: moving("discard", "hand"),
  exhume: moving("exhausted", "hand"),
  discover: (scene, { answer }) => {
    if (answer === undefined) return 0;
    createCard(scene, freeKey(answer), "hand");
    return 1;
  },
  formation: (scene, { answer }, _amount, _on, id) => {
    const { hero } = scene.fight;
    const taken = (id as string | undefined) ?? answer;
    if (taken === undefined) return 0;
    for (const formation of FORMATION_IDS) {
      const stacks = formation === taken ? FORMATION_STACKS[formation] : 0;
      changeStacks(scene, hero, formation, stacks - stacksOf(hero, formation));
    }
    listenFor(scene.fight, taken);
    broadcast(scene, "formationTaken");
    return 1;
  },
};
