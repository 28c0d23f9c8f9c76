import { decode, encode } from "../core/codec";
import { isWholeBetween } from "../core/numbers";
import type { Command } from "../run/commands";
import { startRun } from "../run/run";
import { takeShortcut } from "../run/shortcut";
import type { RunMode, RunSeeds, RunState } from "../run/state";
import { summaryOf } from "../run/summary";
import type { RunSummary } from "../run/summary";
import { viewOf } from "../run/view";
import type { RunView } from "../run/view";
import { AdventureScreen } from "../client/adventure/adventure-screen";
import { Courier } from "../client/adventure/courier";
import { addScreen } from "../client/kit/director";
import { subscribe } from "../client/kit/inbox";
import { isLocalPlayers } from "./local-player";
import type { NecromancerController } from "./necromancer-controller";
import { commandRun, presentRun } from "../server/run-driver";
import { freshSeed } from "../server/seeds";
import { sessionOf } from "../server/session";
import type { Session } from "../server/session";
import { testDeck } from "../server/test-deck";
import { testStart } from "../server/test-start";

const MAX_COMMAND_BYTES = 200;
const LAST_SERIAL = 2147483647;

function isRunMode(mode: unknown): mode is RunMode {
  return mode === "adventure" || mode === "hardcore";
}

function applyTestStart(run: RunState): void {
  const test = testStart();
  if (test === undefined || !isRunMode(test.mode)) return;
  if (!takeShortcut(run, { node: test.node, gold: test.gold, deck: testDeck() })) {
    log_warning(
      `Gravehand: TestNode "${test.node}" is no kind of node. Use town, fight, elite, ambush, rest, shop, treasure, quest or boss.`,
    );
  }
}

/** 64 bits each: with 32, a client could search for the seed behind what it has been shown. */
function freshSeeds(): RunSeeds {
  return {
    map: [freshSeed("map"), freshSeed("map")],
    arena: [freshSeed("arena"), freshSeed("arena")],
    deck: [freshSeed("deckHigh"), freshSeed("deck")],
  };
}

/** A run in progress is never replaced: it must be finished or abandoned. */
function beginRun(session: Session, mode: RunMode): void {
  const profile = session.profile;
  if (profile === undefined || (profile.run !== undefined && profile.run.phase !== "over")) return;
  profile.run = startRun({ mode, seeds: freshSeeds() });
  applyTestStart(profile.run);
  session.profileChanged(true);
  presentRun(session);
}

/** One player's Adventure: hero, deck, map, gear, death and revival. The server decides; the owner asks. */
export class SlayRunState extends Component {
  /** On the client the last command sent, and on the server the last one heard. */
  @HideFromInspector Serial: integer = 0;
  /** The owner's copy of the latest view. */
  @HideFromInspector View: unknown = undefined;

  OnBeginPlay(): void {
    if (this.IsServer()) {
      const session = sessionOf(this);
      session.whenReady((profile) => {
        const mode = testStart()?.mode;
        if (profile.run !== undefined) presentRun(session);
        else if (isRunMode(mode)) beginRun(session, mode);
      });
    } else if (isLocalPlayers(this)) {
      subscribe<RunView>("run", (view) => {
        this.View = view;
      });
      const courier = new Courier({
        start: (mode) => this.StartRun(mode),
        close: () => this.CloseRun(),
        send: (command) => this.Send(command),
        sendAgain: (command) => this.Obey(this.Serial, encode(command)),
      });
      addScreen("adventure", new AdventureScreen(courier, testStart() !== undefined));
    }
  }

  /** `mode` is "adventure", "hardcore" or "survival". It never replaces a run in progress. */
  @ExecSpace("Server")
  StartRun(mode: string): void {
    const session = sessionOf(this);
    if (!session.admits(senderUserId, "StartRun")) return;
    if (isRunMode(mode)) beginRun(session, mode);
    else if (mode === "survival")
      (this.Entity.GetComponent("script.NecromancerController") as NecromancerController).OfferSurvival();
  }

  /** Does nothing unless the hero is dead, so a double click revives once. */
  @ExecSpace("Server")
  Revive(): void {
    const session = sessionOf(this);
    if (session.admits(senderUserId, "Revive")) commandRun(session, { kind: "revive" });
  }

  /** Forgets a run that is over, once its last screen has been read. */
  @ExecSpace("Server")
  CloseRun(): void {
    const session = sessionOf(this);
    if (!session.admits(senderUserId, "CloseRun") || session.profile?.run?.phase !== "over") return;
    session.profile.run = undefined;
    session.profileChanged(true);
    presentRun(session);
  }

  /** On the server, or on the owner's client as it was last shown. */
  GetSummary(): RunSummary {
    if (!this.IsServer()) return summaryOf(this.View as RunView | undefined);
    const run = sessionOf(this).profile?.run;
    return summaryOf(run === undefined ? undefined : viewOf(run));
  }

  /** Asks the server for one command of docs/adventure.md. */
  @ExecSpace("ClientOnly")
  Send(command: Command): void {
    this.Serial += 1;
    this.Obey(this.Serial, encode(command));
  }

  /** The serial only ever rises, so a call that is repeated or overtaken does nothing. */
  @ExecSpace("Server")
  Obey(serial: integer, command: string): void {
    const session = sessionOf(this);
    if (!session.admits(senderUserId, "Obey") || !isWholeBetween(serial, this.Serial + 1, LAST_SERIAL))
      return;
    this.Serial = serial;
    const refusal = commandRun(session, decode(command, MAX_COMMAND_BYTES)).refusal;
    if (refusal !== undefined) session.publish("runRefusal", refusal);
  }
}
