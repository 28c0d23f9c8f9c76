// The real rules, run on a fight rebuilt from its view. A view holds no seed and no draw order, so nothing that a
// rehearsal tells can give them away.
import type { Effect } from "../content/combat/types";
import { createRandom } from "../core/random";
import { copyOf } from "../core/records";
import { listenForAll, type Scene, type Source } from "./scene";
import type { FightState, FightView } from "./types";

/** What one hit of an effect came to, on one target. */
export interface Landing {
  source: Source;
  effect: Effect;
  amount: number;
}

/** One way that a move can go. */
export interface Rehearsal {
  after: FightState;
  landings: Landing[];
}

/** Enough for three rolls among four foes. Beyond it, only the ways that put every roll on one foe are added. */
const MOST_WAYS = 64;

/** Shuffles and the choice of later intents need some stream. No number that is shown depends on it. */
const ANY_STREAM = createRandom([0]);

/** A fight that can be played on, with the draw pile in the view's order and no open question. */
export function rebuild(view: FightView): FightState {
  const fight = copyOf(view) as FightState;
  fight.nextUid = 1 + [...view.foes, ...view.minions].reduce((last, unit) => Math.max(last, unit.uid), 0);
  fight.heard = {};
  delete fight.choice;
  fight.shuffles = { ...ANY_STREAM };
  fight.chances = { ...ANY_STREAM };
  listenForAll(fight);
  return fight;
}

function rehearseOnce(
  view: FightView,
  act: (scene: Scene) => void,
  choose: (count: number) => number,
): Rehearsal {
  const after = rebuild(view);
  const landings: Landing[] = [];
  let running: Omit<Landing, "amount">;
  const begin = (source: Source, effect: Effect): void => {
    running = { source, effect };
  };
  const land = (amount: number): void => {
    landings.push({ source: running.source, effect: running.effect, amount });
  };
  act({ fight: after, events: [], watcher: { begin, land, choose } });
  return { after, landings };
}

/** Does `act` once for each way that its rolls can fall. */
export function rehearse(view: FightView, act: (scene: Scene) => void): Rehearsal[] {
  const ways: Rehearsal[] = [];
  const untried: number[][] = [[]];
  while (untried.length > 0 && ways.length < MOST_WAYS) {
    const given = untried.pop() as number[];
    const rolls: number[] = [];
    const way = rehearseOnce(view, act, (count) => {
      if (rolls.length >= given.length)
        for (let other = 1; other < count; other++) untried.push([...rolls, other]);
      const roll = given.at(rolls.length) ?? 0;
      rolls.push(roll);
      return roll;
    });
    ways.push(way);
  }
  if (untried.length === 0) return ways;
  return [
    ...ways,
    ...view.foes.map((_foe, place) => rehearseOnce(view, act, (count) => Math.min(place, count - 1))),
  ];
}
