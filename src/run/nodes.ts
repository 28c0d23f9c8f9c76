import type { NodeKind } from "../content/run/acts";
import { encounterHere } from "./atlas";
import { openEvent } from "./events/visit";
import { beginFight } from "./fights";
import { clearNode, openChest } from "./rewards";
import { openShop } from "./shop";
import type { RunState } from "./state";
import { enterRest, restInTown } from "./stops";

/** What entering each kind of node does: it clears the node, or opens a phase whose commands will. */
const ON_ENTERING: Record<NodeKind, (run: RunState) => void> = {
  town: (run) => {
    restInTown(run);
    openShop(run, "town", run.mode === "hardcore" ? undefined : "town");
  },
  fight: (run) => beginFight(run, "fight", encounterHere(run, "fight")),
  elite: (run) => beginFight(run, "elite", encounterHere(run, "elite")),
  boss: (run) => beginFight(run, "boss", encounterHere(run, "boss")),
  ambush: (run) => {
    run.phase = "ambush";
    run.battle = "ambush";
  },
  shop: (run) => {
    openShop(run, "pedlar");
    clearNode(run);
  },
  treasure: (run) => clearNode(run, openChest(run)),
  rest: (run) => enterRest(run),
  quest: (run) => {
    run.phase = "quest";
  },
  event: (run) => {
    // A hero who died in the event's battle comes back to the battle, not to the choice.
    if (run.event?.battle !== undefined) enterNode(run, run.event.battle);
    else if (!openEvent(run)) clearNode(run);
  },
};

export function enterNode(run: RunState, kind: NodeKind): void {
  delete run.shop;
  ON_ENTERING[kind](run);
}
