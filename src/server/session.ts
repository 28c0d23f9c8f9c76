import type { FightState } from "../combat/types";
import { encode } from "../core/codec";
import type { SaveStatus } from "../core/profile-view";
import { fullBucket, takeToken } from "../core/token-bucket";
import type { Rate, TokenBucket } from "../core/token-bucket";
import { viewOfProfile } from "../profile/profile";
import type { Profile } from "../profile/profile";
import type { LetterSender } from "../protocol/letters";
import type { Topic, Topics } from "../protocol/topics";
import { Outbox } from "./outbox";

/** Faster than anyone clicks, and slow enough that a flood costs the server little. */
const CALL_RATE: Rate = { burst: 30, perSecond: 10 };

/** What the server knows of one player, shared by the components on that player's entity. */
export class Session {
  readonly userId: string;
  /** Undefined until the save has loaded. */
  profile?: Profile;
  saveStatus: SaveStatus = "loading";
  hasLeft = false;
  /** A fight that a script started, outside any run. */
  exhibition?: FightState;
  /** The number of the last fight report. */
  fightStep = 0;
  /** The second of the server's clock at which the Adventure last changed in this visit. */
  lastRunChangeAt?: number;
  private readonly buckets: Record<string, TokenBucket | undefined> = {};
  private readonly readyListeners: ((profile: Profile) => void)[] = [];
  private readonly changeListeners: ((isCheckpoint: boolean) => void)[] = [];
  private readonly leavingListeners: (() => void)[] = [];
  private shownProfile = "";

  constructor(
    readonly player: Entity,
    readonly outbox: Outbox,
  ) {
    this.userId = player.PlayerComponent.UserId;
  }

  /**
   * The first line of every Server method: only the owner, or a script on the server, may call, and the owner only so
   * often. A stranger's calls spend none of the owner's tokens.
   */
  admits(sender: string | undefined, methodName: string, rate: Rate = CALL_RATE): boolean {
    if (sender === undefined || sender === "") return true;
    if (sender !== this.userId || this.hasLeft) return false;
    const now = _UtilLogic.ElapsedSeconds;
    this.buckets[methodName] ??= fullBucket(rate, now);
    return takeToken(this.buckets[methodName], rate, now);
  }

  /** Calls the listener once the profile is there: at once if it already is. */
  whenReady(listener: (profile: Profile) => void): void {
    if (this.profile === undefined) this.readyListeners.push(listener);
    else listener(this.profile);
  }

  whenChanged(listener: (isCheckpoint: boolean) => void): void {
    this.changeListeners.push(listener);
  }

  /** The listener's changes to the profile reach the last write. It must not wait, and the player may be gone. */
  whenLeaving(listener: () => void): void {
    this.leavingListeners.push(listener);
  }

  becomeReady(profile: Profile): void {
    this.profile = profile;
    this.showProfile(profile);
    for (const listener of this.readyListeners.splice(0)) listener(profile);
  }

  leave(): void {
    this.hasLeft = true;
    for (const listener of this.leavingListeners.splice(0)) {
      try {
        listener();
      } catch (error) {
        log_error(`Gravehand: an error as user ${this.userId} left; their save goes ahead. ${error}`);
      }
    }
  }

  /** Shows a view to this player alone. */
  publish<Name extends Topic>(topic: Name, view: Topics[Name] | undefined): void {
    if (!this.hasLeft) this.outbox.post(topic, view);
  }

  /** Call after any change to the profile, once it is whole. A checkpoint is one that should reach storage soon. */
  profileChanged(isCheckpoint: boolean): void {
    if (this.profile === undefined) return;
    for (const listener of this.changeListeners) listener(isCheckpoint);
    this.showProfile(this.profile);
  }

  /** A move in the middle of a fight is saved like any change, but alters nothing in the profile's view. */
  fightChanged(): void {
    for (const listener of this.changeListeners) listener(false);
  }

  private showProfile(profile: Profile): void {
    const view = viewOfProfile(profile);
    const text = encode(view);
    if (text !== this.shownProfile) this.publish("profile", view);
    this.shownProfile = text;
  }
}

/** The properties of GravehandLink. What is kept in them goes when the player does. */
interface Link {
  Player: unknown;
  Session?: Session;
  Outbox: Record<string, LetterSender>;
}

export function linkOf(component: Component): Link {
  return component.Entity.GetComponent("script.GravehandLink") as unknown as Link;
}

export function sessionOf(component: Component): Session {
  const link = linkOf(component);
  link.Session ??= new Session(component.Entity, new Outbox(link.Outbox));
  return link.Session;
}
