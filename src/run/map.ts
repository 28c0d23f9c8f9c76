import { ACTS, MAP_SHAPE, SCATTERS, type NodeKind, type Scatter } from "../content/run/acts";
import { createRandom, nextIndex, pick, shuffle, type Random } from "../core/random";

/** `floor × 10 + column`. The town is on floor 0 and the boss above the last floor. */
export type NodeId = number;

export interface MapNode {
  id: NodeId;
  kind: NodeKind;
  /** Left to right. */
  next: NodeId[];
}

export interface ActMap {
  /** By floor, then left to right. */
  nodes: MapNode[];
  byId: Map<NodeId, MapNode>;
}

const IDS_PER_FLOOR = 10;

export function floorOf(node: NodeId): number {
  return Math.floor(node / IDS_PER_FLOOR);
}

export function columnOf(node: NodeId): number {
  return node % IDS_PER_FLOOR;
}

function middleOf(floor: number): NodeId {
  return floor * IDS_PER_FLOOR + Math.floor(MAP_SHAPE.columns / 2);
}

export function townNode(): NodeId {
  return middleOf(0);
}

export function isLastAct(act: number): boolean {
  return act >= ACTS.length;
}

/** The node so many columns aside, on the next floor or so many floors away. */
export function stepOf(node: NodeId, columns: number, floors = 1): NodeId {
  return node + floors * IDS_PER_FLOOR + columns;
}

export function fixedKind(floor: number): NodeKind | undefined {
  if (floor === 0) return "town";
  if (floor === 1) return "fight";
  if (floor === MAP_SHAPE.treasureFloor) return "treasure";
  if (floor === MAP_SHAPE.floors) return "rest";
  return floor > MAP_SHAPE.floors ? "boss" : undefined;
}

function addNode(map: ActMap, id: NodeId): MapNode {
  const node: MapNode = { id, kind: fixedKind(floorOf(id)) ?? "fight", next: [] };
  map.nodes.push(node);
  map.byId.set(id, node);
  return node;
}

export function link(map: ActMap, from: MapNode, to: NodeId): MapNode {
  if (!from.next.includes(to)) from.next.push(to);
  return map.byId.get(to) ?? addNode(map, to);
}

/** A sideways step would cross the edge that its neighbour has in the other direction. */
export function openSteps(map: ActMap, from: NodeId): number[] {
  return [-1, 0, 1].filter((step) => {
    const column = columnOf(from) + step;
    if (column < 0 || column >= MAP_SHAPE.columns) return false;
    const neighbour = map.byId.get(from + step);
    return step === 0 || neighbour === undefined || !neighbour.next.includes(from + IDS_PER_FLOOR);
  });
}

function walkPath(map: ActMap, random: Random, town: MapNode, column: number): void {
  let node = link(map, town, IDS_PER_FLOOR + column);
  for (let floor = 1; floor < MAP_SHAPE.floors; floor++) {
    node = link(map, node, stepOf(node.id, pick(random, openSteps(map, node.id))));
  }
  link(map, node, middleOf(MAP_SHAPE.floors + 1));
}

/** No node of the kind comes before or after this one, or at the same fork, where it would spoil the choice. */
export function standsApart(map: ActMap, node: MapNode, kind: NodeKind): boolean {
  const leadsToKind = (from: MapNode): boolean => from.next.some((id) => map.byId.get(id)?.kind === kind);
  if (leadsToKind(node)) return false;
  for (let step = -1; step <= 1; step++) {
    const below = map.byId.get(stepOf(node.id, step, -1));
    if (below === undefined || !below.next.includes(node.id)) continue;
    if (below.kind === kind || leadsToKind(below)) return false;
  }
  return true;
}

export function scatter(map: ActMap, open: readonly MapNode[], rule: Scatter): void {
  let left = Math.ceil((open.length * rule.percent) / 100);
  for (const node of open) {
    if (left <= 0) return;
    const floor = floorOf(node.id);
    if (node.kind !== "fight" || floor < rule.firstFloor || floor > rule.lastFloor) continue;
    if (!standsApart(map, node, rule.kind)) continue;
    node.kind = rule.kind;
    left -= 1;
  }
}

/** The paths from the town to the boss, with a fight wherever the floor has no fixed kind. */
export function walkPaths(random: Random): ActMap {
  const map: ActMap = { nodes: [], byId: new Map() };
  const town = addNode(map, townNode());
  const columns = MAP_SHAPE.columns;
  const firstColumn = nextIndex(random, columns);
  walkPath(map, random, town, firstColumn);
  // The second path starts elsewhere, so that the town always has a fork.
  walkPath(map, random, town, (firstColumn + 1 + nextIndex(random, columns - 1)) % columns);
  for (let path = 2; path < MAP_SHAPE.paths; path++) walkPath(map, random, town, nextIndex(random, columns));
  return map;
}

export function sortMap(map: ActMap): void {
  map.nodes.sort((a, b) => a.id - b.id);
  for (const node of map.nodes) node.next.sort((a, b) => a - b);
}

/** The first edition, which has no events. A run that was saved on such a map keeps it until its act ends. */
export function generateMap(seed: readonly number[], act: number): ActMap {
  const random = createRandom([...seed, act]);
  const map = walkPaths(random);
  sortMap(map);
  const open = map.nodes.filter((node) => fixedKind(floorOf(node.id)) === undefined);
  shuffle(random, open);
  for (const rule of SCATTERS) scatter(map, open, rule);
  return map;
}
