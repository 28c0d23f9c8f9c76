import { moveOf, STANDING } from "../../arena/stream/input";
import { pointerAt } from "../kit/widget";
import type { Pointer } from "../kit/widget";
import type { Ui } from "../kit/ui";

/** Canvas units. */
const DEAD_ZONE = 16;
const REACH = 90;

/** A thumb stick that rises wherever its pad is touched. */
export class Stick {
  move = STANDING;
  private readonly base: Ui["Arena"]["Hud"]["Pad"]["Base"];
  private readonly home: Vector2;
  private origin?: Pointer;

  constructor(pad: Ui["Arena"]["Hud"]["Pad"]) {
    this.base = pad.Base;
    this.home = this.base.entity.UITransformComponent.anchoredPosition.Clone();
    pad
      .onPress((pointer) => this.press(pointer))
      .onDrag((pointer) => this.drag(pointer))
      .onRelease(({ id }) => id === this.origin?.id && this.release());
  }

  release(): void {
    this.origin = undefined;
    this.move = STANDING;
    this.base.move(this.home.x, this.home.y).opacity(0.5).Knob.move(0, 0);
  }

  private press(pointer: Pointer): void {
    const corner = pointerAt(0, Vector2.zero);
    this.release();
    this.origin = pointer;
    this.base.move(pointer.x - corner.x, pointer.y - corner.y).opacity(1);
  }

  private drag({ id, x, y }: Pointer): void {
    const { origin } = this;
    if (origin === undefined || id !== origin.id) return;
    const [dx, dy] = [x - origin.x, y - origin.y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const share = distance > REACH ? REACH / distance : 1;
    this.move = distance < DEAD_ZONE ? STANDING : moveOf(dx, dy);
    this.base.Knob.move(dx * share, dy * share);
  }
}
