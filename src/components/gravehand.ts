import { moveIn } from "../client/guest/move-in";
import { updateClient } from "../client/director";
import { routeKeyDown, routeKeyUp, routeTouch } from "../client/input/router";
import { isGameOpen, setGameOpen } from "../client/route";
import { addPlayerComponents } from "../server/player-components";
import { warnOfWrongSettings } from "../server/setting-warnings";

/** The module's entry point: its settings, `Open` and `Close`, and the sender of its events. */
export class Gravehand extends Logic {
  @Description("Opens the game for each player who enters. Turn it off to call Open from your own script.")
  AutoStart: boolean = true;

  @Description(
    "The language of players who have not chosen one: ko, en, or auto to follow each player's own.",
  )
  Language: string = "auto";

  @Description(
    "Your UI that stays on screen while the game is open, such as UIChat or Hud/Chat, with commas between.",
  )
  KeepUI: string = "";

  @Description("Keeps the five sample cards on screen outside fights.")
  ShowSampleHand: boolean = false;

  @Description("Your badges for deeds, such as firstRun=<badge id>, with commas between.")
  Badges: string = "";

  @Description(
    "Test start: fight, survival, adventure or hardcore. Ignored in a released world; nothing is saved.",
  )
  TestMode: string = "";

  @Description("Test start: the seed, or 0 for a random one.")
  @MinValue(0)
  TestSeed: integer = 0;

  @Description("Test start: the first wave of Survival.")
  @MinValue(0)
  @MaxValue(20)
  TestWave: integer = 0;

  @Description("Test start: the encounter of a fight, or the kind of node that an Adventure starts in.")
  TestNode: string = "";

  @Description("Test start: ids of cards and grave goods, with commas between them.")
  TestDeck: string = "";

  @Description("Test start: the gold of an Adventure.")
  @MinValue(0)
  TestGold: integer = 0;

  /** From the server it opens for everyone, or for one player when their user id is added. */
  @ExecSpace("Client")
  Open(_to?: TargetUser): void {
    setGameOpen(true);
  }

  /** Gives the avatar, the camera and the stock controls back. A run in progress waits for the next Open. */
  @ExecSpace("Client")
  Close(_to?: TargetUser): void {
    setGameOpen(false);
  }

  /** Whether the game has this player's screen. */
  @ExecSpace("ClientOnly")
  IsOpen(): boolean {
    return isGameOpen();
  }

  OnBeginPlay(): void {
    if (this.IsServer()) warnOfWrongSettings(this);
    else moveIn(this);
  }

  @ExecSpace("ClientOnly")
  OnUpdate(_delta: number): void {
    updateClient();
  }

  @ExecSpace("ServerOnly")
  @EventSender("Service", "UserService")
  HandleUserEnter(event: UserEnterEvent): void {
    addPlayerComponents(event.UserId);
  }

  @ExecSpace("ClientOnly")
  @EventSender("Service", "InputService")
  HandleKeyDown(event: KeyDownEvent): void {
    routeKeyDown(event.key);
  }

  @ExecSpace("ClientOnly")
  @EventSender("Service", "InputService")
  HandleKeyUp(event: KeyUpEvent): void {
    routeKeyUp(event.key);
  }

  @ExecSpace("ClientOnly")
  @EventSender("Service", "InputService")
  HandleScreenTouch(event: ScreenTouchEvent): void {
    routeTouch(event.TouchPoint);
  }
}
