// The best set for a budget is a knapsack, and greedy answers are wrong. Price and power do not depend on the slot,
// so the search is over bundles of k grades: it keeps only the bundles that no cheaper one matches, builds those for
// k from those for its two halves, and pairs the last two halves in one pass. A bound first rules most grades out.
import { RARITY_ORDER, SLOTS, type Rarity, type Slot } from "../content/run/gear";
import { makeGear, powerOf, priceOf, type Gear } from "./gear";

export interface Purchase {
  purchased: Gear[];
  totalCost: number;
  remainingGold: number;
}

interface Grade {
  rarity: Rarity;
  level: number;
}

/** One grade, or two smaller bundles. */
interface Bundle {
  cost: number;
  power: number;
  grade?: Grade;
  halves?: [Bundle, Bundle];
}

/** Bundles of one size, each dearer and stronger than the one before. */
type Frontier = Bundle[];

/** Every piece that a hero of this level may buy with this gold. */
export function availableItems(level: number, gold: number): Gear[] {
  const items: Gear[] = [];
  for (const slot of SLOTS) {
    for (const rarity of RARITY_ORDER) {
      for (let itemLevel = 1; itemLevel <= level && priceOf(rarity, itemLevel) <= gold; itemLevel++) {
        items.push(makeGear(slot, rarity, itemLevel));
      }
    }
  }
  return items;
}

/** From the cheapest bundle of each power, up to `topPower`, those that are cheaper than every stronger one. */
function frontierOf(cheapest: Map<number, Bundle>, topPower: number): Frontier {
  const frontier: Frontier = [];
  let costToBeat = Infinity;
  for (let power = topPower; power >= 0; power--) {
    const bundle = cheapest.get(power);
    if (bundle === undefined || bundle.cost >= costToBeat) continue;
    costToBeat = bundle.cost;
    frontier.push(bundle);
  }
  return frontier.reverse();
}

function singlePieces(heroLevel: number, gold: number): Frontier {
  const cheapest = new Map<number, Bundle>();
  let topPower = 0;
  for (const rarity of RARITY_ORDER) {
    for (let level = 1; level <= heroLevel && priceOf(rarity, level) <= gold; level++) {
      const cost = priceOf(rarity, level);
      const power = powerOf(rarity, level);
      if (cost < (cheapest.get(power)?.cost ?? Infinity))
        cheapest.set(power, { cost, power, grade: { rarity, level } });
      topPower = Math.max(topPower, power);
    }
  }
  return frontierOf(cheapest, topPower);
}

function paired(left: Bundle, right: Bundle): Bundle {
  return { cost: left.cost + right.cost, power: left.power + right.power, halves: [left, right] };
}

/** The hot loop: it compares plain numbers, and makes a bundle only for the winner of each power. */
function joined(lefts: Frontier, rights: Frontier, gold: number): Frontier {
  const topPower = lefts[lefts.length - 1].power + rights[rights.length - 1].power;
  const costs = new Array<number>(topPower + 1).fill(gold + 1);
  const bestLeft = new Array<Bundle>(topPower + 1).fill(lefts[0]);
  const bestRight = new Array<Bundle>(topPower + 1).fill(rights[0]);
  const count = rights.length;
  for (let index = 0; index < lefts.length; index++) {
    const left = lefts[index];
    const leftCost = left.cost;
    const leftPower = left.power;
    for (let other = lefts === rights ? index : 0; other < count; other++) {
      const right = rights[other];
      const power = leftPower + right.power;
      if (leftCost + right.cost < costs[power]) {
        costs[power] = leftCost + right.cost;
        bestLeft[power] = left;
        bestRight[power] = right;
      }
    }
  }
  const cheapest = new Map<number, Bundle>();
  for (let power = 0; power <= topPower; power++) {
    if (costs[power] <= gold) cheapest.set(power, paired(bestLeft[power], bestRight[power]));
  }
  return frontierOf(cheapest, topPower);
}

/** As the left half grows dearer, the best right half that still fits only moves down. */
function bestPair(lefts: Frontier, rights: Frontier, gold: number): Bundle {
  let best = paired(lefts[0], rights[0]);
  let other = rights.length - 1;
  for (const left of lefts) {
    while (other >= 0 && left.cost + rights[other].cost > gold) other -= 1;
    if (other < 0) break;
    const pair = paired(left, rights[other]);
    if (pair.power > best.power || (pair.power === best.power && pair.cost < best.cost)) best = pair;
  }
  return best;
}

/** From one grade, the step to a dearer one that adds most power for its gold; a step of no power from the dearest. */
function steepestStep(singles: Frontier, from: Bundle): Bundle {
  let steepest = { cost: 1, power: 0 };
  for (const single of singles) {
    const cost = single.cost - from.cost;
    const power = single.power - from.power;
    if (cost > 0 && power * steepest.cost >= steepest.power * cost) steepest = { cost, power };
  }
  return steepest;
}

/** A good set, found greedily, and the step that it could not afford for every piece. */
function greedySet(singles: Frontier, count: number, gold: number): { power: number; step: Bundle } {
  let base = singles[0];
  let step = steepestStep(singles, base);
  while (step.power > 0 && (base.cost + step.cost) * count <= gold) {
    base = paired(base, step);
    step = steepestStep(singles, base);
  }
  const steps = Math.min(count - 1, Math.floor((gold - base.cost * count) / step.cost));
  const change = gold - base.cost * (count - 1) - step.cost * steps;
  const last = singles.filter((single) => single.cost <= change).pop() as Bundle;
  return { power: base.power * (count - 1) + step.power * steps + last.power, step };
}

/**
 * The grades that can be in the best set. Value gold at the rate of the greedy set's step: no set then beats `count` of
 * the best bargain plus the gold. The greedy set comes within some gap of that, so a grade that is a worse bargain by
 * more than the gap cannot catch up. Everything is multiplied by the step's cost, to stay in whole numbers.
 */
function contenders(singles: Frontier, count: number, gold: number): Frontier {
  const { power, step } = greedySet(singles, count, gold);
  const bargainOf = (single: Bundle): number => single.power * step.cost - single.cost * step.power;
  const bestBargain = singles.reduce((best, single) => Math.max(best, bargainOf(single)), -Infinity);
  const gap = bestBargain * count + gold * step.power - power * step.cost;
  return singles.filter((single) => bestBargain - bargainOf(single) <= gap);
}

function bestBundle(singles: Frontier, count: number, gold: number): Bundle {
  if (count === 1) return singles[singles.length - 1];
  const bySize = [contenders(singles, count, gold)];
  const larger = (size: number): Frontier => bySize[Math.ceil(size / 2) - 1];
  const smaller = (size: number): Frontier => bySize[Math.floor(size / 2) - 1];
  for (let size = 2; size <= Math.ceil(count / 2); size++) {
    const frontier = joined(smaller(size), larger(size), gold);
    bySize.push(frontier);
  }
  return bestPair(smaller(count), larger(count), gold);
}

function piecesOf(bundle: Bundle): Bundle[] {
  const halves = bundle.halves;
  return halves === undefined ? [bundle] : [...piecesOf(halves[0]), ...piecesOf(halves[1])];
}

/** The exact optimum: most empty slots filled, then most total power, then least gold. */
export function autoBuy(level: number, gold: number, emptySlots: readonly Slot[]): Purchase {
  const slots = SLOTS.filter((slot) => emptySlots.includes(slot));
  const singles = singlePieces(level, gold);
  if (slots.length === 0 || singles.length === 0) return { purchased: [], totalCost: 0, remainingGold: gold };
  const best = bestBundle(singles, Math.min(slots.length, Math.floor(gold / singles[0].cost)), gold);
  const purchased = piecesOf(best)
    .sort((a, b) => b.power - a.power)
    .map((piece, index) => {
      const grade = piece.grade as Grade;
      return makeGear(slots[index], grade.rarity, grade.level);
    });
  return { purchased, totalCost: best.cost, remainingGold: gold - best.cost };
}
