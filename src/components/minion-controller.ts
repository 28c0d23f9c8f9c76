import type { Minion } from "../arena/actors";
import { drawMinion } from "../client/arena/world/figures";
import type { MinionBody } from "../client/arena/world/legion-bodies";
import { ORDER } from "../client/arena/world/view";
import type { View } from "../client/arena/world/view";
import { Sprite } from "../client/kit/sprite";

/** One minion's body, on a pooled entity of its owner's client. The entity serves one minion after another. */
export class MinionController extends Component implements MinionBody {
  /** Empty while the body waits in the pool. */
  @HideFromInspector MinionId: string = "";
  @HideFromInspector Hp: number = 0;
  @HideFromInspector MaxHp: number = 0;
  @HideFromInspector Sprite: unknown = undefined;

  /** Shows the minion as it is in this frame. */
  @ExecSpace("ClientOnly")
  Follow(minion: Minion, view: View): void {
    if (this.MinionId !== minion.id) this.MinionId = minion.id;
    if (this.Hp !== minion.hp) this.Hp = minion.hp;
    if (this.MaxHp !== minion.maxHp) this.MaxHp = minion.maxHp;
    this.Sprite ??= new Sprite(this.Entity, ORDER.figures);
    drawMinion(this.Sprite as Sprite, minion, view);
  }

  /** Hides the body until another minion needs it. */
  @ExecSpace("ClientOnly")
  Rest(): void {
    this.MinionId = "";
    this.Hp = 0;
    (this.Sprite as Sprite | undefined)?.hide();
  }
}
