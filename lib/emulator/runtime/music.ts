import type { Client } from "./client";
import { raise } from "./objects/events";
import { requireEnumMember } from "./values/enums";

export type PlayState = "playing" | "paused" | "stopped";

export function playStateOf(state: PlayState): object {
  return requireEnumMember("SoundPlayState", { playing: "Play", paused: "Pause", stopped: "Stop" }[state]);
}

/** A client's one channel of background music, which `_SoundService` and SoundComponents share. */
export class Music {
  /** The RUID, while one is playing or paused. */
  id?: string;
  volume = 1;
  state: PlayState = "stopped";
  /** The values of the SoundComponent that started it, if one did. */
  source?: { Mute: boolean; KeepBGM?: boolean };

  constructor(private readonly client: Client) {}

  isAudible(): boolean {
    return this.state === "playing" && this.volume > 0 && this.source?.Mute !== true;
  }

  play(id: string, volume: number, source?: Music["source"]): void {
    this.id = id;
    this.volume = volume;
    this.source = source;
    this.become("playing");
  }

  pause(): void {
    if (this.state === "playing") this.become("paused");
  }

  resume(): void {
    if (this.state === "paused") this.become("playing");
  }

  stop(): void {
    this.id = undefined;
    this.source = undefined;
    if (this.state !== "stopped") this.become("stopped");
  }

  private become(state: PlayState): void {
    this.state = state;
    raise(this.client.singleton("SoundService")!, "SoundPlayStateChangedEvent", {
      State: playStateOf(state),
    });
  }
}
