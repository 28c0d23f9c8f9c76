import { buyMeta } from "../arena/coins";
import { acknowledge, MOST_PACKETS_PER_SECOND } from "../arena/stream/outbox";
import { summaryOf } from "../arena/summary";
import type { ArenaSummary } from "../arena/summary";
import { META_UPGRADES } from "../content/arena/meta-upgrades";
import { WEAPONS } from "../content/arena/weapons";
import { isIdIn } from "../core/records";
import type { Rate } from "../core/token-bucket";
import { ArenaScreen } from "../client/arena/arena-screen";
import { ArenaFeed } from "../client/arena/feed";
import { addScreen } from "../client/kit/director";
import { MetaShopScreen } from "../client/meta-shop/meta-shop-screen";
import { isLocalPlayers } from "./local-player";
import { ArenaHost } from "../server/arena-host";
import { sessionOf } from "../server/session";
import { testStart } from "../server/test-start";

/** A stalled connection may deliver several seconds of packets at once. */
const STREAM_RATE: Rate = { burst: 6 * MOST_PACKETS_PER_SECOND, perSecond: 1.5 * MOST_PACKETS_PER_SECOND };

function hostOf(controller: NecromancerController): ArenaHost {
  controller.Host ??= new ArenaHost(sessionOf(controller));
  return controller.Host as ArenaHost;
}

function feedOf(controller: NecromancerController): ArenaFeed | undefined {
  return controller.Feed as ArenaFeed | undefined;
}

/** One player's hero in the arena. The owner's client plays and streams its inputs; the server replays them and pays. */
export class NecromancerController extends Component {
  /** The server's half. */
  @HideFromInspector Host: unknown = undefined;
  /** The owner's half. */
  @HideFromInspector Feed: unknown = undefined;

  OnBeginPlay(): void {
    if (this.IsServer()) {
      const host = hostOf(this);
      sessionOf(this).whenLeaving(() => host.leave());
      if (testStart()?.mode === "survival") this.OfferSurvival();
    } else if (isLocalPlayers(this)) {
      const feed = new ArenaFeed({
        begin: (afterRun, weapon) => this.BeginSurvival(afterRun, weapon),
        stream: (packet) => this.Stream(packet),
      });
      this.Feed = feed;
      addScreen("arena", new ArenaScreen(feed));
      addScreen("metaShop", new MetaShopScreen((id, rank) => this.BuyMeta(id, rank)));
    }
  }

  OnUpdate(delta: number): void {
    if (this.IsServer()) hostOf(this).update(delta);
    else feedOf(this)?.update(delta);
  }

  /** Opens the module at Survival's weapon choice, unless the player is in the arena already. */
  @ExecSpace("ServerOnly")
  OfferSurvival(): void {
    sessionOf(this).whenReady(() => hostOf(this).invite());
  }

  /** The run as the server has replayed it, or as the owner's client has played it; nil outside one. */
  GetArena(): ArenaSummary | undefined {
    const arena = this.IsServer() ? hostOf(this).replay?.arena : feedOf(this)?.pilot?.arena;
    return arena === undefined || arena.outcome !== undefined ? undefined : summaryOf(arena);
  }

  @ExecSpace("Server")
  BeginSurvival(afterRun: number, weapon: string): void {
    if (!sessionOf(this).admits(senderUserId, "BeginSurvival") || !isIdIn(WEAPONS, weapon)) return;
    hostOf(this).beginSurvival(afterRun, weapon);
  }

  @ExecSpace("Server")
  Stream(packet: string): void {
    const session = sessionOf(this);
    if (!session.admits(senderUserId, "Stream", STREAM_RATE)) return;
    const replay = hostOf(this).receive(packet);
    if (replay !== undefined) this.Acknowledge(replay.run, replay.received, session.userId);
  }

  @ExecSpace("Client")
  Acknowledge(run: integer, chunks: integer, _to?: TargetUser): void {
    const pilot = feedOf(this)?.pilot;
    if (pilot !== undefined) acknowledge(pilot.outbox, run, chunks);
  }

  /** `rank` is the one being bought, from 1, so a call that is repeated buys nothing more. */
  @ExecSpace("Server")
  BuyMeta(id: string, rank: number): void {
    const session = sessionOf(this);
    const { profile } = session;
    if (!session.admits(senderUserId, "BuyMeta") || profile === undefined || !isIdIn(META_UPGRADES, id))
      return;
    if (rank === (profile.meta[id] ?? 0) + 1 && buyMeta(profile, id)) session.profileChanged(true);
  }
}
