// The live hand, on the five cards of /ui/DefaultGroup/CardHand. Card N always shows the hand's Nth card.
import type { CardKey } from "../../cards/types";
import type { FightView, Foe } from "../../combat/types";
import { SAMPLE_HAND } from "../../content/cards/index";
import { FIGHT_RULES } from "../../content/combat/rules";
import { CardFace } from "../cards/card-face";
import { CARD_HAND_PATH, cardHand } from "../guest/card-hand";
import { CHOICES, keyName } from "../input/bindings";
import { centredOffset } from "../kit/controls";
import { isPhone } from "../kit/engine-versions";
import { approach } from "../kit/motion";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";
import { LAYOUT_NAMES } from "../kit/layout-names";
import { ui } from "../kit/ui";
import { handleOf } from "../kit/widget";
import type { Widget } from "../kit/widget";
import { liveCardLook } from "./live-text";
import { pilePlace } from "./places";

export interface Pose extends Point {
  angle: number;
  scale: number;
}

interface HeldCard extends Pose {
  key: CardKey;
  /** Seconds until it leaves the draw pile. */
  delay: number;
}

/** The card that is lifted, and where the player has dragged it. */
export interface HandFocus {
  index?: number;
  draggedTo?: Point;
}

const FAN = { leastWidth: 1080, margin: 460, spacing: 214, height: 162, scale: 1.1, degrees: 2.4, sag: 26 };
const LIFTED = { scale: 1.45, height: 182 };
const CARD_WIDTH = 180;
const SAMPLE_SPACING = 200;
const DEAL_SECONDS = 0.07;
const GLIDE_RATE = 16;

/** Between the centres of the outer cards. A wide phone has more room between the piles. */
function fanWidth(): number {
  return Math.max(FAN.leastWidth, 2 * (-safeCorner().x - FAN.margin));
}

function spacingOf(count: number): number {
  return Math.min(FAN.spacing, fanWidth() / Math.max(1, count - 1));
}

/** Cards that overlap are a little smaller, so that more of each shows. */
function scaleOf(spacing: number): number {
  return spacing < CARD_WIDTH ? 1 : FAN.scale;
}

function fannedPose(index: number, count: number, lifted: number | undefined, bottom: number): Pose {
  const spacing = spacingOf(count);
  const scale = scaleOf(spacing);
  const x = centredOffset(index, count, spacing);
  // The room for its covered part is made on the left: on the right, End Turn would hide the last card's name.
  const overlap = lifted === count - 1 ? 0 : Math.max(0, scale * CARD_WIDTH - spacing);
  if (index === lifted) return { x: x - overlap, y: bottom + LIFTED.height, angle: 0, scale: LIFTED.scale };
  const outward = x / (fanWidth() / 2);
  // Both sides make way as one, so that a lifted card hides no more of any other than its neighbour did.
  const growth = ((LIFTED.scale - scale) * CARD_WIDTH) / 2;
  const aside = lifted === undefined ? 0 : index < lifted ? -growth - overlap : growth;
  const y = bottom + FAN.height - FAN.sag * outward * outward;
  return { x: x + aside, y, angle: (-FAN.degrees * x) / FAN.spacing, scale };
}

export function liftedCardPlace(index: number, count: number): Point {
  return fannedPose(index, count, index, safeCorner().y);
}

export class HandView {
  /** For input it is part of the table, though it lies in another group. */
  private readonly root = handleOf(
    cardHand(),
    CARD_HAND_PATH,
    LAYOUT_NAMES.DefaultGroup.CardHand,
    ui("Fight"),
  );
  private readonly showsSample = this.root.isShown();
  private readonly faces: CardFace[];
  private cards: HeldCard[] = [];
  private onTop: number | undefined;

  /** `listen` runs once for each card's widget. */
  constructor(listen: (card: Widget, index: number) => void) {
    const { Card1, Card2, Card3, Card4, Card5 } = this.root;
    const widgets = [Card1, Card2, Card3, Card4, Card5];
    while (widgets.length < FIGHT_RULES.handLimit) widgets.push(Card1.clone(`Card${widgets.length + 1}`));
    this.faces = widgets.map((widget) => new CardFace(widget));
    widgets.forEach((widget, index) => listen(widget, index));
  }

  show(): void {
    this.cards = [];
    this.root.show(true);
    this.showKeys(!isPhone());
  }

  /** Hides the hand, or puts the sample row back if the creator keeps it on screen. */
  hide(): void {
    this.root.show(this.showsSample);
    this.showKeys(false);
    this.faces.forEach((face, index) => {
      face.widget.show(index < SAMPLE_HAND.length);
      if (index >= SAMPLE_HAND.length) return;
      face.widget
        .move(centredOffset(index, SAMPLE_HAND.length, SAMPLE_SPACING), 0)
        .rotate(0)
        .scale(1);
      face.draw(SAMPLE_HAND[index]);
    });
  }

  poseOf(index: number): Pose | undefined {
    return this.cards[index];
  }

  /** Takes a played card out, so that its twin elsewhere in the hand is not mistaken for it. */
  release(index: number): void {
    this.cards.splice(index, 1);
  }

  /** Cards that are new to the hand start at the draw pile; those that have left it are passed to `discard`. */
  draw(board: FightView, target: Foe | undefined, discard: (key: CardKey, from: Pose) => void): void {
    const before = this.cards;
    let dealt = 0;
    this.cards = board.hand.map((key) => {
      const place = before.findIndex((card) => card.key === key);
      if (place >= 0) return before.splice(place, 1)[0];
      dealt += 1;
      return { key, ...pilePlace("draw"), angle: 40, scale: 0.3, delay: (dealt - 1) * DEAL_SECONDS };
    });
    for (const card of before) discard(card.key, card);
    this.faces.forEach((face, index) => {
      face.widget.show(index < board.hand.length);
      if (index >= board.hand.length) return;
      face.draw(board.hand[index], liveCardLook(board, index, target));
    });
    this.fitNames();
  }

  update(delta: number, focus: HandFocus): void {
    const bottom = safeCorner().y;
    const { anchoredPosition, Pivot, RectSize } = this.root.entity.UITransformComponent;
    const centre = bottom + anchoredPosition.y + (0.5 - Pivot.y) * RectSize.y;
    this.cards.forEach((card, index) => {
      card.delay -= delta;
      const seconds = card.delay > 0 ? 0 : delta;
      const goal = fannedPose(index, this.cards.length, focus.index, bottom);
      const dragged = index === focus.index ? focus.draggedTo : undefined;
      card.x = approach(card.x, (dragged ?? goal).x, GLIDE_RATE, seconds);
      card.y = approach(card.y, (dragged ?? goal).y, GLIDE_RATE, seconds);
      card.angle = approach(card.angle, goal.angle, GLIDE_RATE, seconds);
      card.scale = approach(card.scale, dragged === undefined ? goal.scale : FAN.scale, GLIDE_RATE, seconds);
      this.faces[index].widget
        .move(card.x, card.y - centre)
        .rotate(card.angle)
        .scale(card.scale);
    });
    if (focus.index !== this.onTop) this.restack(focus.index);
  }

  private showKeys(isShown: boolean): void {
    this.faces.forEach((face, index) =>
      face.showKey(isShown && index < CHOICES.length ? keyName(CHOICES[index]) : ""),
    );
  }

  /** Each card in turn goes to the top, so the fan overlaps left to right whatever was lifted before. */
  private restack(onTop: number | undefined): void {
    for (const face of this.faces) face.widget.toFront();
    if (onTop !== undefined) this.faces[onTop].widget.toFront();
    this.onTop = onTop;
    this.fitNames();
  }

  private fitNames(): void {
    const { cards } = this;
    const spacing = spacingOf(cards.length);
    cards.forEach(({ key }, index) => {
      const isWhole = index === this.onTop || index === cards.length - 1;
      this.faces[index].fitName(key, isWhole ? CARD_WIDTH : spacing / scaleOf(spacing));
    });
  }
}
