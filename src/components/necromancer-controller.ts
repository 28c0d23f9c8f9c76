import { summaryOf } from "../arena/summary";
import type { ArenaSummary } from "../arena/summary";
import { arenaFeed } from "../client/arena/feed";
import type { ArenaFeed } from "../client/arena/feed";
import { isLocalPlayers } from "../client/local-player";
import type { ArenaHost } from "../server/arena-host";
import { STREAM_RATE } from "../server/call-rates";
import { playerOf } from "../server/player";

/** One player's hero in the arena. The owner's client plays and streams its inputs; the server replays them and pays. */
export class NecromancerController extends Component {
  /** The server's half. */
  @HideFromInspector Host: ArenaHost | undefined = undefined;
  /** The owner's half. */
  @HideFromInspector Feed: ArenaFeed | undefined = undefined;

  OnBeginPlay(): void {
    if (this.IsServer()) this.FindHost();
    else this.Connect();
  }

  @ExecSpace("ServerOnly")
  OnUpdate(delta: number): void {
    this.Host?.update(delta);
  }

  /** The run as the server has replayed it, or as the player's own client has played it; nil outside one. */
  GetArena(): ArenaSummary | undefined {
    const arena = this.Host?.replay?.arena ?? this.Feed?.pilot?.arena;
    return arena === undefined || arena.outcome !== undefined ? undefined : summaryOf(arena);
  }

  /** Starts Survival without its weapon choice. "afterRun" counts the arenas so far, so a repeated call starts none. */
  @ExecSpace("Server")
  BeginSurvival(afterRun: number, weapon: string): void {
    const { session, arena } = playerOf(this);
    if (session.admits(senderUserId, "BeginSurvival") && afterRun === arena.run) arena.beginSurvival(weapon);
  }

  /** Takes a packet of the owner's inputs, for the server's replay. */
  @ExecSpace("Server")
  Stream(packet: string): void {
    const { session, arena } = playerOf(this);
    if (!session.admits(senderUserId, "Stream", STREAM_RATE)) return;
    const replay = arena.receive(packet);
    if (replay !== undefined) this.Acknowledge(replay.run, replay.received, session.userId);
  }

  /** Tells the owner how many chunks of the run's inputs have arrived. */
  @ExecSpace("Client")
  Acknowledge(run: integer, chunks: integer, _to?: TargetUser): void {
    this.Feed?.acknowledge(run, chunks);
  }

  @ExecSpace("ServerOnly")
  private FindHost(): void {
    this.Host = playerOf(this).arena;
  }

  @ExecSpace("ClientOnly")
  private Connect(): void {
    if (!isLocalPlayers(this)) return;
    this.Feed = arenaFeed;
    arenaFeed.connect((packet) => this.Stream(packet));
  }
}
