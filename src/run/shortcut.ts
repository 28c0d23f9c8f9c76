import type { CardKey } from "../cards/types";
import { mapOf } from "./atlas";
import type { MapNode } from "./map";
import { applyCommand } from "./run";
import type { RunState } from "./state";

/** Where a creator's test start drops the hero. */
export interface Shortcut {
  /** A kind of node; the run starts in the lowest one of the first act. */
  node?: string;
  deck?: CardKey[];
  gold?: number;
}

/** The nodes below one, from the town up. */
function routeTo(nodes: readonly MapNode[], node: MapNode): number[] {
  const below = nodes.find((other) => other.next.includes(node.id));
  return below === undefined ? [] : [...routeTo(nodes, below), below.id];
}

/** For a run that has just started. Returns false, leaving the hero at the start, if there is no such node. */
export function takeShortcut(run: RunState, { node, deck, gold }: Shortcut): boolean {
  if (deck !== undefined) run.deck = [...deck];
  if (gold !== undefined) run.gold = gold;
  if (node === undefined || node === "town") return true;
  const nodes = mapOf(run).nodes;
  const target = nodes.find((candidate) => candidate.kind === node);
  if (target === undefined) return false;
  run.phase = "map";
  run.path = routeTo(nodes, target);
  run.floor = run.path.length - 1;
  applyCommand(run, { kind: "travel", node: target.id });
  return true;
}
