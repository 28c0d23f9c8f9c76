import { encounterHere, nodeOf } from "./atlas";
import { beginFight } from "./fights";
import { restoreHero } from "./hero";
import { floorOf, townNode, type NodeId } from "./map";
import { clearNode, openChest, restingPhase } from "./rewards";
import { openShop } from "./shop";
import { enterRest } from "./stops";
import type { Arguments, Refusal } from "./commands";
import type { RunState } from "./state";

/** A town heals. A quest left unfinished lapses with its act. */
export function enterAct(run: RunState, act: number): void {
  run.act = act;
  run.path = [townNode()];
  run.floor = 0;
  run.cleared = true;
  delete run.quest;
  restoreHero(run);
  openShop(run, "town", run.mode === "hardcore" ? undefined : "town");
}

/** Onward from a cleared node; after a revival, only along the path already taken. The last shop stays open. */
export function reachableNodes(run: RunState): NodeId[] {
  const end = run.path.length - 1;
  const onward = run.floor < end ? run.path.slice(run.floor + 1) : nodeOf(run, run.path[end]).next;
  return run.shop === undefined ? [...onward] : [run.path[run.shop.floor], ...onward];
}

function enterNode(run: RunState, id: NodeId): void {
  const kind = nodeOf(run, id).kind;
  delete run.shop;
  if (kind === "fight" || kind === "elite" || kind === "boss") {
    beginFight(run, kind, encounterHere(run, kind));
  } else if (kind === "ambush") {
    run.phase = "ambush";
    run.battle = "ambush";
  } else if (kind === "shop") {
    openShop(run, "pedlar");
    clearNode(run);
  } else if (kind === "treasure") {
    clearNode(run, openChest(run));
  } else if (kind === "rest") {
    enterRest(run);
  } else {
    run.phase = "quest";
  }
}

export function travel(run: RunState, command: Arguments): Refusal | undefined {
  const id = reachableNodes(run).find((node) => node === command.node);
  if (id === undefined) return "unreachable";
  run.floor = floorOf(id);
  if (run.floor === run.path.length) {
    run.path.push(id);
    run.cleared = false;
  }
  if (run.floor === run.path.length - 1 && !run.cleared) enterNode(run, id);
  else run.phase = restingPhase(run);
  return undefined;
}

function leaveReward(run: RunState): void {
  delete run.reward;
  if (nodeOf(run, run.path[run.floor]).kind === "boss") enterAct(run, run.act + 1);
  else run.phase = restingPhase(run);
}

/** Closes whatever is open, passing up what is left in it. */
export function leave(run: RunState): undefined {
  if (run.phase === "reward") {
    leaveReward(run);
  } else if (run.phase === "receipt") {
    delete run.receipt;
    run.phase = "shop";
  } else if (run.phase === "shop") {
    run.phase = "map";
  } else {
    clearNode(run);
  }
  return undefined;
}
