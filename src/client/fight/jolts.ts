// What a heavy blow does to the whole table: it stops for a moment, shakes and flashes, as the player allows.
import { currentSettings } from "../kit/preferences";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";

const SHAKE = { seconds: 0.3, mostPixels: 26, rate: 70 };
const STOP = { leastSeconds: 0.04, mostSeconds: 0.11 };
const FLASH = { seconds: 0.35, alpha: 0.7 };

export class Jolts {
  /** Where the layout has the board. */
  private readonly home: Point;
  private stopLeft = 0;
  private shakeLeft = 0;
  private pixels = 0;
  private flashLeft = 0;
  private color = "";

  constructor(private readonly root: Ui["Fight"]) {
    const { x, y } = root.Board.entity.UITransformComponent.anchoredPosition;
    this.home = { x, y };
  }

  /** `weight` runs from 0, a scratch, to 1. */
  strike(weight: number): void {
    if (!currentSettings().shake) return;
    const share = Math.min(1, weight);
    this.stopLeft = STOP.leastSeconds + (STOP.mostSeconds - STOP.leastSeconds) * share;
    this.pixels = Math.max(this.swing(), SHAKE.mostPixels * share);
    this.shakeLeft = SHAKE.seconds;
  }

  /** At the edges of the screen. */
  flash(color: string): void {
    if (!currentSettings().flashes) return;
    this.flashLeft = FLASH.seconds;
    this.color = color;
  }

  /** Returns how much of the time passes for the creatures. */
  update(delta: number): number {
    const stopped = Math.min(delta, this.stopLeft);
    this.stopLeft -= stopped;
    this.shakeLeft = Math.max(0, this.shakeLeft - delta);
    this.flashLeft = Math.max(0, this.flashLeft - delta);
    const [swing, angle] = [this.swing(), this.shakeLeft * SHAKE.rate];
    this.root.Board.move(
      this.home.x + swing * Math.sin(angle),
      this.home.y + (swing / 2) * Math.cos(1.3 * angle),
    );
    const flash = this.root.Flash.show(this.flashLeft > 0);
    if (this.flashLeft > 0) flash.tint(this.color, (FLASH.alpha * this.flashLeft) / FLASH.seconds);
    return delta - stopped;
  }

  clear(): void {
    this.update(Math.max(SHAKE.seconds, FLASH.seconds));
  }

  private swing(): number {
    return (this.pixels * this.shakeLeft) / SHAKE.seconds;
  }
}
