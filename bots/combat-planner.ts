// The stronger card player. It plays out lines of a whole turn, enemy phase included, on a fight rebuilt from its view,
// so it knows neither the draw order nor a roll. It follows the best line until something turns out otherwise.
import { cardOf } from "../src/cards/cards";
import { performMove, viewOf } from "../src/combat/fight";
import { refusalOf } from "../src/combat/legality";
import { rebuild } from "../src/combat/rehearsal";
import type { Fighter, FightState, FightView, Move } from "../src/combat/types";
import { POTIONS } from "../src/content/combat/potions";
import { shuffle } from "../src/core/random";
import { copyOf } from "../src/core/records";
import { prospectsOf, scalesOf, type Scales } from "./combat-prospects";

interface Line {
  fight: FightState;
  /** The line before its last move. */
  from?: Line;
  move: Move;
  /** If the turn ended here. */
  worth: number;
  /** With a guess at what the rest of the turn could add. */
  promise: number;
}

/** The moves still to make, the next one last, each with the board that it was planned for. */
export type Plan = { on: FightView; move: Move }[];

const LINES_KEPT = 2;
const MOST_MOVES = 10;
const ENERGY_PROMISE = 8;
const END_TURN: Move = { kind: "endTurn" };

function forkFighter<Kind extends Fighter>(fighter: Kind): Kind {
  return { ...fighter, statuses: { ...fighter.statuses } };
}

/** `copyOf` at a fifth of the cost: it shares what no move changes in place. */
function fork(fight: FightState): FightState {
  return {
    ...fight,
    hero: forkFighter(fight.hero),
    foes: fight.foes.map((foe) => forkFighter(foe)),
    minions: fight.minions.map((minion) => (minion.turned === undefined ? { ...minion } : copyOf(minion))),
    hand: fight.hand.slice(),
    draw: fight.draw.slice(),
    discard: fight.discard.slice(),
    exhausted: fight.exhausted.slice(),
    powers: fight.powers.slice(),
    potions: fight.potions.slice(),
    fresh: fight.fresh.slice(),
    buried: fight.buried?.slice(),
    graves: fight.graves?.slice(),
    counts: fight.counts === undefined ? undefined : { ...fight.counts },
    tally: { ...fight.tally },
    shuffles: { ...fight.shuffles },
    chances: { ...fight.chances },
  };
}

function after(fight: FightState, move: Move): FightState {
  const next = fork(fight);
  performMove({ fight: next, events: [] }, move);
  return next;
}

function movesOf(fight: FightState): Move[] {
  const { choice, hand, potions, foes } = fight;
  if (choice !== undefined) return choice.options.map((_option, index) => ({ kind: "choose", index }));
  const moves: Move[] = fight.energy === 0 ? [{ kind: "mana" }] : [];
  const add = (kind: "play" | "potion", index: number, needs: string): void => {
    for (let target = needs === "enemy" ? foes.length - 1 : 0; target >= 0; target--)
      moves.push({ kind, index, target });
  };
  hand.forEach((key, index) => {
    if (hand.indexOf(key) === index) add("play", index, cardOf(key).target);
  });
  potions.forEach((id, index) => add("potion", index, POTIONS[id].target));
  return moves.filter((move) => refusalOf(fight, move) === undefined);
}

function lineOf(fight: FightState, scales: Scales, move: Move, from?: Line): Line {
  const worth = prospectsOf(fight.phase === "playing" ? after(fight, END_TURN) : fight, scales);
  const promise = worth + Math.min(fight.energy, fight.hand.length) * ENERGY_PROMISE + fight.hand.length;
  return { fight, from, move, worth, promise };
}

/** Adds the lines one move longer. A question is answered in the same step, in each way. */
function branch(from: Line, scales: Scales, lines: Line[]): void {
  for (const move of movesOf(from.fight)) {
    const fight = after(from.fight, move);
    if (fight.choice === undefined) lines.push(lineOf(fight, scales, move, from));
    else branch({ fight, from, move, worth: 0, promise: 0 }, scales, lines);
  }
}

/** Lines of equal promise are mostly the same cards in another order, so one stands for all. */
function mostPromising(lines: Line[]): Line[] {
  const kept: Line[] = [];
  for (let below = Infinity; kept.length < LINES_KEPT;) {
    let best: Line | undefined;
    for (const line of lines)
      if (line.promise < below && (best === undefined || line.promise > best.promise)) best = line;
    if (best === undefined) break;
    kept.push(best);
    below = best.promise;
  }
  return kept;
}

function bestLine(view: FightView): Line {
  const fight = rebuild(view);
  fight.choice = copyOf(view.choice);
  shuffle(fight.shuffles, fight.draw);
  const scales = scalesOf(view);
  let best: Line =
    fight.choice === undefined
      ? lineOf(fight, scales, END_TURN)
      : { fight, move: END_TURN, worth: -Infinity, promise: 0 };
  let kept = [best];
  for (let moves = 0; moves < MOST_MOVES && kept.length > 0 && best.fight.phase !== "won"; moves++) {
    const longer: Line[] = [];
    for (const line of kept) if (line.fight.phase === "playing") branch(line, scales, longer);
    for (const line of longer) if (line.worth > best.worth) best = line;
    kept = mostPromising(longer);
  }
  return best;
}

function isAsPlanned(fight: FightView, planned: FightView): boolean {
  return (
    fight.turn === planned.turn &&
    fight.hand.join() === planned.hand.join() &&
    fight.choice?.options.join() === planned.choice?.options.join() &&
    fight.foes.every(({ hp }, place) => hp === planned.foes[place]?.hp)
  );
}

/** `plan` starts empty, and is handed back for each move of the fight. */
export function plannedMove(fight: FightState, plan: Plan): Move {
  const next = plan.pop();
  if (next !== undefined && isAsPlanned(fight, next.on) && refusalOf(fight, next.move) === undefined)
    return next.move;
  let line = bestLine(viewOf(fight));
  plan.length = 0;
  plan.push({ on: line.fight, move: END_TURN });
  for (; line.from !== undefined; line = line.from) plan.push({ on: line.from.fight, move: line.move });
  return (plan.pop() as Plan[number]).move;
}
