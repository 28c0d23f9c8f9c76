import { applyMove, plainHero, startFight, viewOf } from "../combat/fight";
import { refusalOf } from "../combat/legality";
import type { FightEvent, FightState, FightView, Move } from "../combat/types";
import { STARTING_DECK } from "../content/cards/index";
import { ENCOUNTERS } from "../content/combat/encounters";
import { FIGHT_RULES } from "../content/combat/rules";
import { decode, encode } from "../core/codec";
import { createRandom } from "../core/random";
import { idsOf, isIdIn } from "../core/records";
import type { Rate } from "../core/token-bucket";
import { FightScreen } from "../client/fight/fight-screen";
import { FIGHT_TOPIC } from "../client/fight/report";
import type { FightReport, FightRequest } from "../client/fight/report";
import { addScreen } from "../client/kit/director";
import { subscribe } from "../client/kit/inbox";
import { isLocalPlayers } from "./local-player";
import { announceFightWon, announceHeroDied } from "../server/announce";
import { commandRun } from "../server/run-driver";
import { freshSeed } from "../server/seeds";
import { sessionOf } from "../server/session";
import { testDeck } from "../server/test-deck";
import { testStart } from "../server/test-start";

const MOVE_RATE: Rate = { burst: 60, perSecond: 20 };
const MAX_REQUEST_BYTES = 200;
const MAX_VIEW_BYTES = 100000;

/** Scripts count from 1 and the rules from 0. Anything but a number becomes an index that is refused. */
function fromOne(index: unknown): number {
  return typeof index === "number" ? index - 1 : -1;
}

/** One player's card fight: their run's, or an exhibition that a script started. The server decides. */
export class SlayCombatManager extends Component {
  @HideFromInspector Exhibition: FightState | undefined = undefined;
  /** The number of the last report. */
  @HideFromInspector Step: integer = 0;
  /** The owner's copy of the latest view. */
  @HideFromInspector View: FightView | undefined = undefined;

  OnBeginPlay(): void {
    if (this.IsServer()) {
      const test = testStart();
      if (test?.mode === "fight") this.StartFight(test.node ?? "");
    } else if (isLocalPlayers(this)) {
      subscribe<FightReport>(FIGHT_TOPIC, (report) => {
        this.View = report?.view;
      });
      addScreen("fight", new FightScreen((step, request) => this.Request(step, encode(request))));
    }
  }

  /** An exhibition, with the starting deck and nothing at stake. An empty id picks a first fight. */
  @ExecSpace("ServerOnly")
  StartFight(encounterId: string): void {
    const encounter = (encounterId ?? "") === "" ? FIGHT_RULES.firstEncounter : encounterId;
    if (!isIdIn(ENCOUNTERS, encounter)) {
      log_warning(`Gravehand: "${encounter}" is no encounter. Use one of: ${idsOf(ENCOUNTERS).join(", ")}.`);
      return;
    }
    const stream = createRandom([freshSeed("deckHigh"), freshSeed("deck")]);
    const fight = startFight({
      encounter,
      deck: testDeck() ?? [...STARTING_DECK],
      hero: plainHero(),
      potions: [],
      triggers: [],
      stream,
    });
    this.Exhibition = fight;
    this.Report(fight, []);
  }

  /** Both count from 1. A card that aims at no one ignores `targetIndex`. */
  @ExecSpace("Server")
  PlayCard(handIndex: number, targetIndex: number): void {
    if (!sessionOf(this).admits(senderUserId, "Move", MOVE_RATE)) return;
    this.MakeMove({ kind: "play", index: fromOne(handIndex), target: fromOne(targetIndex) });
  }

  @ExecSpace("Server")
  EndTurn(): void {
    if (sessionOf(this).admits(senderUserId, "Move", MOVE_RATE)) this.MakeMove({ kind: "endTurn" });
  }

  /** A copy of what the player may know, on the server or the owner's client; nil outside a fight. */
  GetFight(): FightView | undefined {
    const fight = this.IsServer() ? (this.Exhibition ?? sessionOf(this).profile?.run?.fight) : undefined;
    const view = fight === undefined ? this.View : viewOf(fight);
    return view === undefined ? undefined : (decode(encode(view), MAX_VIEW_BYTES) as FightView);
  }

  /** The screen's way in. It answers one report, so it can be sent again until the next one comes. */
  @ExecSpace("Server")
  Request(step: number, encoded: string): void {
    if (!sessionOf(this).admits(senderUserId, "Move", MOVE_RATE) || step !== this.Step) return;
    const request = decode(encoded, MAX_REQUEST_BYTES) as FightRequest | undefined;
    if (typeof request !== "object") return;
    if (request.kind === "leave") this.LeaveExhibition();
    else this.MakeMove(request);
  }

  /** An exhibition in progress keeps the screen; the run's fight is shown when it is left. */
  @ExecSpace("ServerOnly")
  ShowRunFight(fight: FightState, events: FightEvent[]): void {
    if (this.Exhibition?.phase === "playing") return;
    this.Exhibition = undefined;
    this.Report(fight, events);
  }

  @ExecSpace("ServerOnly")
  HideRunFight(): void {
    if (this.Exhibition === undefined) sessionOf(this).publish(FIGHT_TOPIC, undefined);
  }

  @ExecSpace("ServerOnly")
  private MakeMove(move: Move): void {
    const session = sessionOf(this);
    const fight = this.Exhibition;
    if (fight === undefined) {
      const ofRun = session.profile?.run?.fight;
      if (ofRun !== undefined && refusalOf(ofRun, move) === undefined) commandRun(session, move);
      return;
    }
    const { refusal, events } = applyMove(fight, move);
    if (refusal !== undefined) return;
    this.Report(fight, events);
    if (fight.phase === "won") announceFightWon(session, fight.encounter);
    else if (fight.phase === "lost") announceHeroDied(session, "fight", fight.killer?.foe ?? "");
  }

  @ExecSpace("ServerOnly")
  private LeaveExhibition(): void {
    if (this.Exhibition === undefined) return;
    const waiting = sessionOf(this).profile?.run?.fight;
    this.Exhibition = undefined;
    if (waiting === undefined) this.HideRunFight();
    else this.Report(waiting, []);
  }

  @ExecSpace("ServerOnly")
  private Report(fight: FightState, events: FightEvent[]): void {
    this.Step += 1;
    const report: FightReport = {
      step: this.Step,
      view: viewOf(fight),
      events,
      isExhibition: fight === this.Exhibition,
    };
    sessionOf(this).publish(FIGHT_TOPIC, report);
  }
}
