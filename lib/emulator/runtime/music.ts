/** A client's one channel of background music, which `_SoundService` and SoundComponents share. */
export class Music {
  /** The RUID, while one is playing or paused. */
  id?: string;
  volume = 1;
  state: "playing" | "paused" | "stopped" = "stopped";

  play(id: string, volume: number): void {
    this.id = id;
    this.volume = volume;
    this.state = "playing";
  }

  pause(): void {
    if (this.state === "playing") this.state = "paused";
  }

  resume(): void {
    if (this.state === "paused") this.state = "playing";
  }

  stop(): void {
    this.id = undefined;
    this.state = "stopped";
  }
}
