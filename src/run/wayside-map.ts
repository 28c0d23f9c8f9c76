// What the present maps add to the first edition's: more forks, events at the dull ones, and an ambush on every path.
import { MAP_SHAPE, SCATTERS, WAYSIDE } from "../content/run/acts";
import { createRandom, pick, shuffle, type Random } from "../core/random";
import { fixedKind, floorOf, link, openSteps, scatter, sortMap, standsApart, stepOf, walkPaths } from "./map";
import type { ActMap, MapNode } from "./map";

function nodesOn(map: ActMap, floor: number): MapNode[] {
  return map.nodes.filter((node) => floorOf(node.id) === floor);
}

/** None for a creator who has taken ambushes out of SCATTERS. */
function chooseAmbushFloor(random: Random): number | undefined {
  const rule = SCATTERS.find(({ kind, percent }) => kind === "ambush" && percent > 0);
  const floors: number[] = [];
  for (let floor = 1; floor <= MAP_SHAPE.floors; floor++) {
    if (
      rule !== undefined &&
      floor >= rule.firstFloor &&
      floor <= rule.lastFloor &&
      fixedKind(floor) === undefined
    )
      floors.push(floor);
  }
  return floors.length === 0 ? undefined : pick(random, floors);
}

/** Gives a node one more way on: to a node that is there, else to a new one if `mayAdd`. */
function branch(map: ActMap, random: Random, node: MapNode, mayAdd: boolean): void {
  const ways = openSteps(map, node.id)
    .map((step) => stepOf(node.id, step))
    .filter((id) => !node.next.includes(id));
  const standing = ways.filter((id) => map.byId.has(id));
  if (standing.length > 0) link(map, node, pick(random, standing));
  else if (mayAdd && ways.length > 0) link(map, node, pick(random, ways));
}

/** Floor by floor, so that a new node is led on in its turn. A fork into a floor of one kind would be no choice. */
function addForks(map: ActMap, random: Random, isMixed: (floor: number) => boolean): void {
  for (let floor = 1; floor < MAP_SHAPE.floors; floor++) {
    const nodes = nodesOn(map, floor);
    for (const node of nodes) if (node.next.length === 0) branch(map, random, node, true);
    if (!isMixed(floor + 1)) continue;
    for (const node of nodes) {
      if (node.next.length === 1) branch(map, random, node, nodesOn(map, floor + 1).length < WAYSIDE.widest);
    }
  }
  const [boss] = nodesOn(map, MAP_SHAPE.floors + 1);
  for (const node of nodesOn(map, MAP_SHAPE.floors)) link(map, node, boss.id);
}

function isAtDullFork(map: ActMap, node: MapNode): boolean {
  return [-1, 0, 1].some((step) => {
    const ways = map.byId.get(stepOf(node.id, step, -1))?.next ?? [];
    return (
      ways.length > 1 && ways.includes(node.id) && ways.every((id) => map.byId.get(id)?.kind === "fight")
    );
  });
}

/** First where a fork has only fights to offer, then wherever else a fight can be spared. */
function placeEvents(map: ActMap, open: readonly MapNode[]): void {
  const wayside = map.nodes.filter(({ kind }) => kind !== "town" && kind !== "boss");
  let left = Math.round((wayside.length * WAYSIDE.eventPercent) / 100);
  for (const onlyAtDullForks of [true, false]) {
    for (const node of open) {
      if (left <= 0 || node.kind !== "fight" || (onlyAtDullForks && !isAtDullFork(map, node))) continue;
      if (!standsApart(map, node, "event")) continue;
      node.kind = "event";
      left -= 1;
    }
  }
}

export function generateWaysideMap(seed: readonly number[], act: number): ActMap {
  const random = createRandom([...seed, act]);
  const map = walkPaths(random);
  const ambushFloor = chooseAmbushFloor(random);
  const isMixed = (floor: number): boolean => fixedKind(floor) === undefined && floor !== ambushFloor;
  addForks(map, random, isMixed);
  sortMap(map);
  for (const node of map.nodes) if (floorOf(node.id) === ambushFloor) node.kind = "ambush";
  const open = map.nodes.filter((node) => isMixed(floorOf(node.id)));
  shuffle(random, open);
  for (const rule of SCATTERS) if (rule.kind !== "ambush") scatter(map, open, rule);
  placeEvents(map, open);
  return map;
}
