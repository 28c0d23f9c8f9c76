import { cardName, cardText } from "../../combat/card-text";
import { cardOf, costText } from "../../cards/cards";
import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import type { CardRarity, CardType } from "../../content/combat/types";
import { PALETTE } from "../../content/palette";
import { CARD_TYPE_NAMES } from "../../content/text/cards";
import { currentLanguage, tr } from "../kit/preferences";
import type { Handle, Widget } from "../kit/widget";
import { cardLook } from "./card-art";
import { unwrappedSize } from "./text-fit";

export type CardUi = Handle<{ Cost: true; Name: true; Desc: true }>;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const CARD = { width: 180, height: 250 };

/** From the centre of the card. */
const BOXES = {
  art: { x: 0, y: 45, width: 78, height: 78 },
  kind: { x: 58, y: 22, width: 56, height: 22 },
  name: { x: 0, y: 102, width: 170, height: 36 },
  desc: { x: 0, y: -57, width: 170, height: 126 },
  key: { x: -70, y: 140, width: 34, height: 28 },
  cost: { x: -62, y: 56, width: 46, height: 46 },
} satisfies Record<string, Box>;

const TEXT_MARGIN = 10;
const EASY_SIZE = 19;

const FRAMES: Record<CardType, string> = {
  attack: "#9c3040",
  skill: "#2c5c9e",
  power: "#6b42a3",
  curse: "#4a4658",
};
const DIMMED_FRAME = "#2a2736";

export const CARD_RARITY_COLORS: Record<CardRarity, string> = {
  starter: PALETTE.bone,
  common: PALETTE.bone,
  special: PALETTE.muted,
  uncommon: PALETTE.frost,
  rare: PALETTE.gold,
};

/** What the hand changes about a card as printed. */
export interface CardLook {
  text?: string;
  /** Darkens the frame and the picture; the words stay readable. */
  isDimmed?: boolean;
}

/** Something that is no card, laid out as one. */
export interface PlainFace {
  name: string;
  art: Art;
  text: string;
}

/** Moves a label to its box, wherever it is anchored, and makes its clear sprite a plate behind the words. */
function dress(part: Widget, box: Box, plate: Art, draw: ImageType): Widget {
  const {
    UITransformComponent: transform,
    SpriteGUIRendererComponent: sprite,
    TextComponent: label,
  } = part.entity;
  const anchor = transform.AnchorsMin;
  sprite.RaycastTarget = false;
  sprite.Type = draw;
  label.Alignment = TextAlignmentType.MiddleCenter;
  label.UseOutLine = false;
  label.Bold = box !== BOXES.desc;
  return part
    .image(plate)
    .resize(box.width, box.height)
    .move(box.x - (anchor.x - 0.5) * CARD.width, box.y - (anchor.y - 0.5) * CARD.height);
}

function write(part: Widget, box: Box, words: string, largest: number): Widget {
  return part
    .text(words)
    .fontSize(unwrappedSize(words, box.width - TEXT_MARGIN, box.height, largest, EASY_SIZE));
}

/** Shows any card on a sprite with the children Cost, Name and Desc: one of the hand's, or a layout's `cardFace`. */
export class CardFace {
  private readonly art: Widget;
  private readonly kind: Widget;
  private keyTab?: Widget;
  private drawn = "";

  /** To copy a face, clone the widget before it is dressed. */
  constructor(readonly widget: CardUi) {
    const cost = widget.Cost;
    widget.image(ART.panel).entity.SpriteGUIRendererComponent.Type = ImageType.Sliced;
    widget.entity.SpriteGUIRendererComponent.RaycastTarget = true;
    this.art = dress(cost.clone("Art"), BOXES.art, ART.skull, ImageType.Simple).text("");
    this.kind = dress(cost.clone("Kind"), BOXES.kind, ART.square, ImageType.Simple).tint(PALETTE.night, 0);
    dress(cost, BOXES.cost, ART.circle, ImageType.Simple).textColor(PALETTE.night).fontSize(30);
    dress(widget.Name, BOXES.name, ART.panel, ImageType.Sliced).tint(PALETTE.night);
    dress(widget.Desc, BOXES.desc, ART.panel, ImageType.Sliced).tint(PALETTE.night);
  }

  /** Keeps the name within the `uncovered` width at the left, where another card lies over the rest. */
  fitName(key: CardKey, uncovered: number): void {
    const width = Math.min(BOXES.name.width, uncovered - (CARD.width - BOXES.name.width) / 2);
    const box = { ...BOXES.name, x: (width - BOXES.name.width) / 2, width };
    write(
      dress(this.widget.Name, box, ART.panel, ImageType.Sliced),
      box,
      cardName(key, currentLanguage()),
      25,
    );
  }

  /** A tab on the card, with the key that plays it. An empty name hides it. */
  showKey(name: string): void {
    if (name !== "") this.keyTab ??= dress(this.kind.clone("Key"), BOXES.key, ART.panel, ImageType.Sliced);
    this.keyTab
      ?.show(name !== "")
      .tint(PALETTE.night)
      .text(name)
      .textColor(PALETTE.bone)
      .fontSize(20);
  }

  drawPlain({ name, art, text }: PlainFace): void {
    const { widget } = this;
    this.drawn = "";
    widget.tint(FRAMES.curse).Cost.show(false);
    this.art.image(art).tint(PALETTE.white).showBadge(undefined);
    this.kind.text("");
    write(widget.Name, BOXES.name, name, 25).textColor(PALETTE.bone);
    write(widget.Desc, BOXES.desc, text, 28).textColor(PALETTE.bone);
  }

  draw(key: CardKey, look: CardLook = {}): void {
    const { widget } = this;
    const language = currentLanguage();
    const words = look.text ?? cardText(key, language);
    const isDimmed = look.isDimmed === true;
    const signature = `${key} ${language} ${isDimmed} ${words}`;
    if (signature === this.drawn) return;
    this.drawn = signature;
    const card = cardOf(key);
    widget.tint(isDimmed ? DIMMED_FRAME : FRAMES[card.type]);
    this.art.look(cardLook(card), isDimmed ? 0.35 : 1);
    write(this.kind, BOXES.kind, tr(CARD_TYPE_NAMES[card.type]), 15).textColor(PALETTE.bone);
    widget.Cost.show(card.unplayable !== true)
      .text(costText(card))
      .tint(isDimmed ? PALETTE.muted : PALETTE.gold);
    write(widget.Name, BOXES.name, cardName(key, language), 25).textColor(
      card.upgraded ? PALETTE.soul : CARD_RARITY_COLORS[card.rarity],
    );
    write(widget.Desc, BOXES.desc, words, 28).textColor(isDimmed ? PALETTE.muted : PALETTE.bone);
  }
}
