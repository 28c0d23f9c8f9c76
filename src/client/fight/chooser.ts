// Turns presses, drags and keys into moves. It draws nothing: the screen reads its fields.
import { livingFoes } from "../../combat/amounts";
import { cardOf } from "../../cards/cards";
import { refusalOf } from "../../combat/legality";
import type { FightView, MoveRefusal } from "../../combat/types";
import { POTIONS } from "../../content/combat/potions";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";
import type { Feed } from "./feed";
import { itemsOf, placeOf } from "./move-queue";
import type { Choice, PlannedMove } from "./move-queue";
import { foeAt } from "./places";

type Item = Pick<Choice, "kind" | "index">;

/**
 * How far a press goes. A finger cannot hover, so its first tap only lifts a card to `read` it. A potion is too dear
 * for one click, which only picks it up to `hold`. Any second press is as good as `use`.
 */
export type Intent = "read" | "hold" | "use";

/** A card let go this far above the bottom of the screen is played; any lower, it goes back. */
const PLAY_HEIGHT = 340;

export function needsTarget(fight: FightView, { kind, index }: Item): boolean {
  return (kind === "play" ? cardOf(fight.hand[index]) : POTIONS[fight.potions[index]]).target === "enemy";
}

/** The index of the only foe left. */
export function soleFoe(fight: FightView): number | undefined {
  const foes = livingFoes(fight);
  return foes.length === 1 ? fight.foes.indexOf(foes[0]) : undefined;
}

/** Why the choice cannot be used on any foe. */
export function choiceRefusal(fight: FightView, { kind, index }: Item): MoveRefusal | undefined {
  const refusal = refusalOf(fight, { kind, index });
  return refusal === "badTarget" ? undefined : refusal;
}

export class Chooser {
  /** Picked up, and not yet used. */
  choice?: Choice;
  /** Where the chosen card is being dragged. */
  draggedTo?: Point;
  /** Lifted only to be read: a tap on a foe then reads the foe. */
  private isReading = false;
  /** The card on which the pointer went down. */
  private grabbed?: Choice;

  constructor(private readonly feed: Feed) {}

  cancel(): void {
    this.choice = undefined;
    this.draggedTo = undefined;
    this.grabbed = undefined;
  }

  /** After a report, what the player holds is the same card in its new place. */
  follow(): void {
    // A drag is heard through the card's widget, which is gone once the hand is shorter than its place.
    const handSize = this.feed.playable()?.hand.length ?? 0;
    if (this.draggedTo !== undefined && this.choice!.index >= handSize) return this.cancel();
    this.choice = this.found(this.choice);
    this.grabbed = this.found(this.grabbed);
    if (this.choice === undefined) this.draggedTo = undefined;
  }

  grab(index: number): void {
    if (this.draggedTo === undefined) this.grabbed = this.itemAt("play", index);
  }

  drag(to: Point): void {
    if (this.grabbed === undefined) return;
    this.choice = this.grabbed;
    this.isReading = false;
    this.draggedTo = to;
  }

  drop(at: Point): void {
    const fight = this.feed.playable();
    if (this.draggedTo === undefined) return;
    if (fight !== undefined && at.y > safeCorner().y + PLAY_HEIGHT) this.use(foeAt(fight, at));
    else this.cancel();
  }

  /** The pointer came up on the card that it grabbed. */
  pressGrabbed(intent: Intent): void {
    if (this.draggedTo === undefined) this.choose(this.grabbed, intent);
  }

  press(kind: Choice["kind"], index: number, intent: Intent): void {
    this.choose(this.itemAt(kind, index), intent);
  }

  /** A number key picks a foe while aiming, and else a card. One that is on its way out stands for the next. */
  number(index: number): void {
    const fight = this.feed.playable();
    if (fight === undefined) return;
    if (this.isAiming()) return this.use(index);
    const taken = this.feed.moves.takenPlaces(fight, "play");
    let place = index;
    while (taken.includes(place)) place += 1;
    this.press("play", place, "use");
  }

  /** Uses what is chosen, on a foe if it needs one. */
  use(foe: number | undefined): void {
    const { choice } = this;
    const fight = this.feed.playable();
    if (choice === undefined || fight === undefined) return this.cancel();
    this.make({ ...choice, target: needsTarget(fight, choice) ? (soleFoe(fight) ?? foe) : undefined });
  }

  make(move: PlannedMove): void {
    this.cancel();
    if (this.feed.playable() !== undefined) this.feed.moves.add(move);
  }

  /** Whether the next press on a foe, or number key, uses the choice. */
  isAiming(): boolean {
    return !this.isReading && this.isUsable() && needsTarget(this.feed.playable()!, this.choice!);
  }

  /** What one more press on the choice would do, unless that is to put it back. */
  nextStep(): "use" | "aim" | undefined {
    if (!this.isUsable() || this.draggedTo !== undefined) return undefined;
    return !this.mustAim() ? "use" : this.isReading ? "aim" : undefined;
  }

  /** A move that is on its way may yet pay for this one, so it gets the benefit of the doubt. */
  private isUsable(): boolean {
    const fight = this.feed.playable();
    if (fight === undefined || this.choice === undefined) return false;
    return !this.feed.moves.isEmpty() || choiceRefusal(fight, this.choice) === undefined;
  }

  private mustAim(): boolean {
    const fight = this.feed.playable()!;
    return this.isUsable() && needsTarget(fight, this.choice!) && soleFoe(fight) === undefined;
  }

  private choose(choice: Choice | undefined, intent: Intent): void {
    if (choice === undefined || this.feed.playable() === undefined) return;
    const isAgain = this.choice?.kind === choice.kind && this.choice.index === choice.index;
    if (isAgain && !this.isReading && this.mustAim()) return this.cancel();
    this.choice = choice;
    this.isReading = intent === "read" && !isAgain;
    if ((isAgain || intent === "use") && !this.mustAim()) this.use(undefined);
  }

  private itemAt(kind: Choice["kind"], index: number): Choice | undefined {
    const fight = this.feed.playable();
    if (fight === undefined || this.feed.moves.takenPlaces(fight, kind).includes(index)) return undefined;
    const id = itemsOf(fight, kind).at(index);
    return id === undefined ? undefined : { kind, index, id };
  }

  private found(choice: Choice | undefined): Choice | undefined {
    const fight = this.feed.playable();
    if (choice === undefined || fight === undefined) return undefined;
    const index = placeOf(fight, choice, this.feed.moves.takenPlaces(fight, choice.kind));
    return index < 0 ? undefined : { ...choice, index };
  }
}
