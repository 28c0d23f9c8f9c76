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
  window: { x: 0, y: 45, width: 170, height: 86 },
  halo: { x: 0, y: 45, width: 150, height: 86 },
  art: { x: 0, y: 45, width: 78, height: 78 },
  kind: { x: 58, y: 20, width: 56, height: 22 },
  star: { x: 70, y: 70, width: 24, height: 24 },
  secondStar: { x: 70, y: 46, width: 24, height: 24 },
  name: { x: 0, y: 102, width: 170, height: 36 },
  desc: { x: 0, y: -57, width: 170, height: 126 },
  key: { x: -70, y: 140, width: 34, height: 28 },
  cost: { x: -62, y: 56, width: 46, height: 46 },
} satisfies Record<string, Box>;

const TEXT_MARGIN = 10;
const EASY_SIZE = 19;

/** Behind the picture. */
const WINDOWS: Record<CardType, string> = {
  attack: "#9c3040",
  skill: "#2c5c9e",
  power: "#6b42a3",
  curse: "#4a4658",
};
const DIMMED = "#2a2736";

/** The stars say what the frame's colour says. */
const FRAMES: Record<CardRarity, { color: string; dimmed: string; stars: number }> = {
  starter: { color: "#7a7390", dimmed: DIMMED, stars: 0 },
  common: { color: "#7a7390", dimmed: DIMMED, stars: 0 },
  special: { color: "#4a4658", dimmed: DIMMED, stars: 0 },
  uncommon: { color: PALETTE.frost, dimmed: "#31465e", stars: 1 },
  rare: { color: PALETTE.gold, dimmed: "#5c4c26", stars: 2 },
};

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
  private readonly window: Widget;
  private readonly halo: Widget;
  private readonly stars: Widget[];
  private readonly art: Widget;
  private readonly kind: Widget;
  private keyTab?: Widget;
  private drawn = "";

  /** To copy a face, clone the widget before it is dressed. */
  constructor(readonly widget: CardUi) {
    const cost = widget.Cost;
    widget.image(ART.panel).entity.SpriteGUIRendererComponent.Type = ImageType.Sliced;
    widget.entity.SpriteGUIRendererComponent.RaycastTarget = true;
    const part = (name: string, box: Box, picture: Art): Widget =>
      dress(cost.clone(name), box, picture, ImageType.Simple).text("");
    this.window = part("Window", BOXES.window, ART.square);
    this.halo = part("Halo", BOXES.halo, ART.glow);
    this.art = part("Art", BOXES.art, ART.skull);
    this.stars = [part("Star1", BOXES.star, ART.star), part("Star2", BOXES.secondStar, ART.star)];
    this.kind = part("Kind", BOXES.kind, ART.square).tint(PALETTE.night, 0);
    for (const plate of [cost, widget.Name, widget.Desc]) plate.toFront();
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
    widget.Cost.show(false);
    this.drawFrame("common", "curse", false);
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
    this.drawFrame(card.rarity, card.type, isDimmed);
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

  private drawFrame(rarity: CardRarity, type: CardType, isDimmed: boolean): void {
    const { color, dimmed, stars } = FRAMES[rarity];
    this.widget.tint(isDimmed ? dimmed : color);
    this.window.tint(isDimmed ? PALETTE.panel : WINDOWS[type]);
    this.halo.tint(PALETTE.white, isDimmed ? 0 : 0.4);
    this.stars.forEach((star, index) => star.show(index < stars).tint(PALETTE.white, isDimmed ? 0.35 : 1));
  }
}
