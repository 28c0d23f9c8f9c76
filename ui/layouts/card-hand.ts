import { empty, group, sprite, text } from "../../lib/workspace/ui/layout";
import type { Paint, UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { cardName, cardText } from "../../src/combat/card-text";
import { cardOf } from "../../src/cards/cards";
import { ART } from "../../src/content/art";
import { SAMPLE_HAND } from "../../src/content/cards/index";
import { ORDER } from "./kit";

// The sample hand that Maker's editor shows. In a fight, the same five cards show the live hand.

const CARD_WIDTH = 180;
const CARD_HEIGHT = 250;
const CARD_GAP = 20;
const ATTACK_TINT: Paint = [0.9, 0.55, 0.5];
const DEFENSE_TINT: Paint = [0.55, 0.7, 0.95];

/** The grey of the stock PopupMessage, whose text settings the labels keep. */
const INK = "#737373";

function card(id: string, index: number): UiNode {
  const { cost, type } = cardOf(id);
  const x = (index - (SAMPLE_HAND.length - 1) / 2) * (CARD_WIDTH + CARD_GAP);
  const face = {
    ruid: ART.cardFace.ruid,
    color: type === "attack" ? ATTACK_TINT : DEFENSE_TINT,
    raycast: true,
  };
  return sprite(`Card${index + 1}`, { at: [x, 0], size: [CARD_WIDTH, CARD_HEIGHT], ...face }, [
    text("Cost", {
      anchor: "topLeft",
      at: [28, -28],
      size: [48, 48],
      text: `${cost}`,
      fontSize: 32,
      color: INK,
    }),
    text("Name", {
      anchor: "top",
      at: [0, -72],
      size: [160, 40],
      text: cardName(id, "ko"),
      fontSize: 28,
      color: INK,
    }),
    text("Desc", {
      anchor: "bottom",
      at: [0, 60],
      size: [160, 96],
      text: cardText(id, "ko"),
      fontSize: 22,
      color: INK,
    }),
  ]);
}

export const CARD_HAND: UiGroup = group("DefaultGroup", { order: 0, show: true, stockSchema: true }, [
  empty(
    "CardHand",
    { anchor: "bottom", pivot: "bottom", at: [0, 30], size: [1020, 300] },
    SAMPLE_HAND.map(card),
  ),
]);

/** Takes the hand in while a host's DefaultGroup cannot show it. */
export const HAND_SHELTER: UiGroup = group("GravehandHand", { order: ORDER.hand }, []);
