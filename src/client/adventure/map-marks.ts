// Where the map's nodes lie, and what each one is to the hero.
import { MAP_SHAPE } from "../../content/run/acts";
import { columnOf, floorOf } from "../../run/map";
import type { MapNode, NodeId } from "../../run/map";
import type { RunView } from "../../run/view";
import { centredOffset } from "../kit/controls";
import type { Point } from "../kit/stage";

const PITCH = { floor: 106, column: 94 };
const CENTRE = { x: -16, y: -42 };
const BOSS_GAP = 30;

/** `ahead` can still be reached by some route; `closed` never again. */
export type Standing = "choice" | "cleared" | "ahead" | "closed";

/** Floors run from left to right. */
export function placeOf(node: NodeId): Point {
  const { floors, columns } = MAP_SHAPE;
  const floor = floorOf(node);
  return {
    x: CENTRE.x + centredOffset(floor, floors + 2, PITCH.floor) + (floor > floors ? BOSS_GAP : 0),
    y: CENTRE.y - centredOffset(columnOf(node), columns, PITCH.column),
  };
}

/** The last node entered, and all that lie beyond it. The nodes come floor by floor. */
export function nodesAhead(nodes: readonly MapNode[], { path }: RunView): Set<NodeId> {
  const ahead = new Set([path[path.length - 1]]);
  for (const { id, next } of nodes) if (ahead.has(id)) next.forEach((onward) => ahead.add(onward));
  return ahead;
}

export function isWalked(node: NodeId, { path }: RunView): boolean {
  return path[floorOf(node)] === node;
}

export function isCleared(node: NodeId, view: RunView): boolean {
  return isWalked(node, view) && (view.cleared || floorOf(node) < view.path.length - 1);
}

export function standingOf(node: NodeId, view: RunView, ahead: Set<NodeId>): Standing {
  if (isCleared(node, view)) return "cleared";
  if (view.reachable.includes(node)) return "choice";
  return ahead.has(node) ? "ahead" : "closed";
}

/** Where the run goes on. After a revival that is the end of the path, though any node before it can be chosen. */
export function beckons(node: NodeId, view: RunView): boolean {
  return view.reachable.includes(node) && floorOf(node) > view.floor && floorOf(node) >= view.path.length - 1;
}

export function isOnWayBack({ floor, path }: RunView): boolean {
  return floor < path.length - 1;
}

export function isPlaceOfDeath(node: NodeId, view: RunView): boolean {
  return isOnWayBack(view) && !view.cleared && node === view.path[view.path.length - 1];
}

/** The only way to travel without moving on is back to the shop. */
export function isOpenShop(node: NodeId, view: RunView): boolean {
  return floorOf(node) <= view.floor && view.reachable.includes(node);
}
