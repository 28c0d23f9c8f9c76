import { moveOf, STANDING } from "../../arena/stream/input";
import { track } from "../input/pointer";
import type { Pointer } from "../input/pointer";
import { safeCorner } from "../kit/safe-area";
import type { Ui } from "../kit/ui";

type Pad = Ui["Arena"]["Hud"]["Pad"];

/** Canvas units. */
const DEAD_ZONE = 16;
const REACH = 90;

interface Finger {
  origin: Pointer;
  at: Pointer;
}

/** A thumb stick that rises wherever its pad is touched. Of several fingers, the first has it until it lifts. */
export class Stick {
  move = STANDING;
  private readonly base: Pad["Base"];
  private readonly home: Vector2;
  private fingers: Finger[] = [];

  constructor(pad: Pad) {
    this.base = pad.Base;
    this.home = this.base.entity.UITransformComponent.anchoredPosition.Clone();
    track(pad, {
      down: (pointer) => this.hold([...this.without(pointer), { origin: pointer, at: pointer }]),
      drag: (at) =>
        this.hold(this.fingers.map((finger) => (finger.at.id === at.id ? { ...finger, at } : finger))),
      up: (pointer) => this.hold(this.without(pointer)),
    });
  }

  release(): void {
    this.fingers = [];
    this.move = STANDING;
    this.base.move(this.home.x, this.home.y).opacity(0.5).Knob.move(0, 0);
  }

  private without({ id }: Pointer): Finger[] {
    return this.fingers.filter(({ at }) => at.id !== id);
  }

  private hold(fingers: Finger[]): void {
    if (fingers.length === 0) return this.release();
    const { origin, at } = fingers[0];
    const corner = safeCorner();
    const [dx, dy] = [at.x - origin.x, at.y - origin.y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const share = distance > REACH ? REACH / distance : 1;
    this.fingers = fingers;
    this.move = distance < DEAD_ZONE ? STANDING : moveOf(dx, dy);
    this.base.move(origin.x - corner.x, origin.y - corner.y).opacity(1);
    this.base.Knob.move(dx * share, dy * share);
  }
}
