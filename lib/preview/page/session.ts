import type { LogEntry, Screen } from "../../emulator/runtime/scene/format";
import { FRAME_SECONDS, type FrameCost } from "../controls";
import type { Gallery } from "./draw/gallery";
import { Painter } from "./draw/painter";
import { Stage } from "./draw/stage";
import { InputQueue } from "./input";
import type { Machine } from "../machine";
import { Scene } from "./scene";

/** After a stall, or in a hidden tab, the world waits rather than jumps. */
const LONGEST_STEP = 0.1;
const COST_WINDOW = 30;

export interface SessionParts {
  machine: Machine;
  gallery: Gallery;
  canvas: HTMLCanvasElement;
  screen: Screen;
  onLog(entry: LogEntry): void;
}

const noCost = (): FrameCost => ({ simulation: 0, scene: 0, drawing: 0 });

/** One running world, shown on a canvas as one of its players sees it. */
export class Session {
  readonly stage: Stage;
  /** From 1. */
  player = 1;
  private readonly scene = new Scene();
  private readonly painter: Painter;
  private readonly input: InputQueue;
  private spent = noCost();

  constructor(readonly parts: SessionParts) {
    const { canvas, screen, gallery } = parts;
    this.stage = new Stage(this.scene, gallery, screen);
    this.painter = new Painter(canvas, screen);
    this.input = new InputQueue(canvas, screen);
  }

  step(frames: number, secondsPerFrame = FRAME_SECONDS): void {
    const start = performance.now();
    const logs = this.parts.machine.step({
      player: this.player,
      inputs: this.input.take(),
      frames,
      secondsPerFrame,
    });
    this.spent.simulation += performance.now() - start;
    for (const entry of logs) this.parts.onLog(entry);
  }

  updateScene(): void {
    const start = performance.now();
    this.scene.apply(this.parts.machine.changes(this.player));
    this.stage.catchUp();
    this.spent.scene += performance.now() - start;
  }

  async draw(): Promise<void> {
    this.updateScene();
    const start = performance.now();
    await this.painter.paint(this.stage.root);
    this.spent.drawing += performance.now() - start;
  }

  /** Input not yet delivered, such as a key just released, still goes to the player who gave it. */
  switchTo(player: number): void {
    this.step(0);
    this.player = player;
  }

  /** The mean cost of the given number of frames, which are those since the last call. */
  takeCost(frames: number): FrameCost {
    const { simulation, scene, drawing } = this.spent;
    this.spent = noCost();
    return { simulation: simulation / frames, scene: scene / frames, drawing: drawing / frames };
  }

  /** Plays in real time, for as long as the page is open. */
  async play(onCost: (cost: FrameCost, framesPerSecond: number) => void): Promise<never> {
    let last = await new Promise(requestAnimationFrame);
    for (;;) {
      const windowStart = last;
      for (let frame = 0; frame < COST_WINDOW; frame++) {
        const now = await new Promise(requestAnimationFrame);
        const seconds = Math.min((now - last) / 1000, LONGEST_STEP);
        const frames = Math.ceil(seconds / (2 * FRAME_SECONDS));
        last = now;
        if (frames > 0) this.step(frames, seconds / frames);
        await this.draw();
      }
      onCost(this.takeCost(COST_WINDOW), (1000 * COST_WINDOW) / (last - windowStart));
    }
  }
}
