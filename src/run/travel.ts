import { nodeOf } from "./atlas";
import { floorOf, townNode, type NodeId } from "./map";
import { enterNode } from "./nodes";
import { clearNode, restingPhase } from "./rewards";
import type { Arguments, Refusal } from "./commands";
import type { RunState } from "./state";

/** A quest left unfinished lapses with its act. */
export function enterAct(run: RunState, act: number): void {
  run.act = act;
  run.path = [townNode()];
  run.floor = 0;
  run.cleared = true;
  run.hasWayside = true;
  delete run.quest;
  delete run.bossWoundPercent;
  enterNode(run, "town");
}

/** Onward from a cleared node; after a revival, only along the path already taken. The last shop stays open. */
export function reachableNodes(run: RunState): NodeId[] {
  const end = run.path.length - 1;
  const onward = run.floor < end ? run.path.slice(run.floor + 1) : nodeOf(run, run.path[end]).next;
  return run.shop === undefined ? [...onward] : [run.path[run.shop.floor], ...onward];
}

export function travel(run: RunState, command: Arguments): Refusal | undefined {
  const id = reachableNodes(run).find((node) => node === command.node);
  if (id === undefined) return "unreachable";
  run.floor = floorOf(id);
  if (run.floor === run.path.length) {
    run.path.push(id);
    run.cleared = false;
  }
  if (run.floor === run.path.length - 1 && !run.cleared) enterNode(run, nodeOf(run, id).kind);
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
  } else if (run.event?.battle !== undefined) {
    enterNode(run, run.event.battle);
  } else {
    clearNode(run);
  }
  return undefined;
}
