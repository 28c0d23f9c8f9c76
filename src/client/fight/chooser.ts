// Turns presses, drags and keys into moves. It draws nothing: the screen reads its fields.
import { livingFoes } from "../../combat/amounts";
import { cardOf } from "../../combat/cards";
import { refusalOf } from "../../combat/legality";
import type { FightView, Move, MoveRefusal } from "../../combat/types";
import { POTIONS } from "../../content/combat/potions";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";
import type { Pointer } from "../kit/widget";
import { foeAt } from "./places";

/** A card or a potion that has been picked up, and not yet used. */
export interface Choice {
  kind: "play" | "potion";
  index: number;
}

export interface ChooserHost {
  /** The fight as the server has it; undefined while the player may not move. */
  fight(): FightView | undefined;
  send(move: Move): void;
  refuse(reason: MoveRefusal): void;
}

const DRAG_THRESHOLD = 28;
const DOUBLE_CLICK_SECONDS = 0.35;
/** A card let go this far above the bottom of the screen is played; any lower, it goes back. */
const PLAY_HEIGHT = 340;

function isNear(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) < DRAG_THRESHOLD;
}

export function needsTarget(fight: FightView, { kind, index }: Choice): boolean {
  return (kind === "play" ? cardOf(fight.hand[index]) : POTIONS[fight.potions[index]]).target === "enemy";
}

/** The index of the only foe left. */
export function soleFoe(fight: FightView): number | undefined {
  const foes = livingFoes(fight);
  return foes.length === 1 ? fight.foes.indexOf(foes[0]) : undefined;
}

/** Why the choice cannot be used on any foe. */
export function choiceRefusal(fight: FightView, choice: Choice): MoveRefusal | undefined {
  const refusal = refusalOf(fight, choice);
  return refusal === "badTarget" ? undefined : refusal;
}

export class Chooser {
  choice?: Choice;
  /** Where the chosen card is being dragged. */
  draggedTo?: Point;
  private pressed?: Pointer & { index: number };
  private lastClick?: Point;
  private sinceClick = 0;

  constructor(private readonly host: ChooserHost) {}

  update(delta: number): void {
    this.sinceClick += delta;
  }

  cancel(): void {
    this.choice = undefined;
    this.draggedTo = undefined;
    this.pressed = undefined;
  }

  press(index: number, pointer: Pointer): void {
    const isOtherButton = pointer.id < -1;
    if (!isOtherButton && this.draggedTo === undefined) this.pressed = { ...pointer, index };
  }

  drag(pointer: Pointer): void {
    const { pressed } = this;
    const fight = this.host.fight();
    if (pressed?.id !== pointer.id || fight === undefined || pressed.index >= fight.hand.length) return;
    if (this.draggedTo === undefined && isNear(pointer, pressed)) return;
    this.choice = { kind: "play", index: pressed.index };
    this.draggedTo = pointer;
  }

  release(pointer: Pointer): void {
    const { pressed } = this;
    const fight = this.host.fight();
    if (pressed?.id !== pointer.id) return;
    this.pressed = undefined;
    if (this.draggedTo === undefined) {
      this.click(pressed.index, pointer);
    } else if (fight !== undefined && pointer.y > safeCorner().y + PLAY_HEIGHT) {
      this.use(foeAt(fight, pointer));
    } else {
      this.cancel();
    }
  }

  /** Uses it at once if `isSure` or if it was chosen already, unless there is a foe to pick. */
  choose(choice: Choice, isSure: boolean): void {
    const fight = this.host.fight();
    if (fight === undefined || choice.index >= (choice.kind === "play" ? fight.hand : fight.potions).length)
      return;
    const isRepeated = this.choice?.kind === choice.kind && this.choice.index === choice.index;
    const mustAim =
      needsTarget(fight, choice) &&
      soleFoe(fight) === undefined &&
      choiceRefusal(fight, choice) === undefined;
    this.choice = choice;
    if (mustAim && isRepeated) this.cancel();
    else if (!mustAim && (isSure || isRepeated)) this.use(undefined);
  }

  /** Uses what is chosen, on a foe if it needs one; with no foe to go to, it is put back. */
  use(foe: number | undefined): void {
    const { choice } = this;
    const fight = this.host.fight();
    this.cancel();
    if (choice === undefined || fight === undefined) return;
    const target = needsTarget(fight, choice) ? (soleFoe(fight) ?? foe) : undefined;
    this.attempt({ ...choice, target });
  }

  attempt(move: Move): void {
    const fight = this.host.fight();
    if (fight === undefined) return;
    const refusal = refusalOf(fight, move);
    this.cancel();
    if (refusal === undefined) this.host.send(move);
    else this.host.refuse(refusal);
  }

  /** Whether the next click or number picks a foe. */
  isAiming(): boolean {
    const fight = this.host.fight();
    const { choice } = this;
    return (
      fight !== undefined &&
      choice !== undefined &&
      needsTarget(fight, choice) &&
      choiceRefusal(fight, choice) === undefined
    );
  }

  /** A number key picks a card, or a foe while aiming. */
  number(index: number): void {
    if (this.isAiming()) this.use(index);
    else this.choose({ kind: "play", index }, true);
  }

  /**
   * A finger cannot hover, so its first tap only lifts the card to be read. The mouse plays it at once, so the second
   * half of a double click is ignored: it would play the card that slid into the gap.
   */
  private click(index: number, pointer: Pointer): void {
    const { lastClick } = this;
    const isMouse = pointer.id < 0;
    if (lastClick !== undefined && this.sinceClick < DOUBLE_CLICK_SECONDS && isNear(pointer, lastClick))
      return;
    this.lastClick = isMouse ? pointer : undefined;
    this.sinceClick = 0;
    this.choose({ kind: "play", index }, isMouse);
  }
}
