import { empty, sprite } from "../../lib/workspace/ui/layout";
import type { Placement, UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import type { Art } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { FIGHT_LAYOUT } from "../../src/content/combat/layout";
import { bands, cardBrowser, cardFace } from "./card-face";
import { goodsStrip } from "./goods";
import {
  bar,
  counter,
  keyCap,
  label,
  modal,
  outlined,
  panel,
  picture,
  screen,
  textButton,
  tile,
  TOUCH_TARGET,
} from "./kit";

// The hand is not here: it is /ui/DefaultGroup/CardHand, and draws below this group.

const { footing, plateWidth } = FIGHT_LAYOUT;
const AVATAR_SIDE = 200;
const UNSEEN = { ruid: ART.square.ruid, color: "#00000000", draw: "simple", touch: true } as const;

function body(y: number): UiNode {
  return picture("Body", ART.necromancer, { anchor: "bottom", at: [0, y + ART.necromancer.height / 2] });
}

const STATUS = empty("Status", { anchor: "top", size: [48, 44], enabled: false }, [
  picture("Icon", ART.buff, { at: [-4, 2], size: [40, 40] }),
  outlined("Count", { at: [-4, -9], size: [56, 30], fontSize: 23, align: "right", outlineWidth: 3 }),
]);

/** The hero or a foe. The node itself takes the pointer, from the statuses up to the intent. */
function fighter(name: string, enabled: boolean, above: UiNode): UiNode {
  return sprite(name, { ...UNSEEN, pivot: "bottom", alpha: 1, enabled }, [
    picture("Glow", ART.glow, {
      anchor: "bottom",
      at: [0, footing + 100],
      size: [340, 340],
      color: PALETTE.gold,
      enabled: false,
    }),
    body(footing),
    sprite("Plate", {
      ruid: ART.panel.ruid,
      anchor: "bottom",
      pivot: "top",
      at: [0, footing - 8],
      size: [plateWidth, 66],
      color: `${PALETTE.night}e6`,
    }),
    label("Name", {
      anchor: "bottom",
      at: [0, footing - 24],
      size: [plateWidth, 30],
      fontSize: 21,
      bold: true,
    }),
    bar(
      "Health",
      { anchor: "bottom", at: [0, footing - 54], size: [plateWidth - 12, 32], color: PALETTE.wine },
      [label("Value", { anchor: "stretch", fontSize: 21, bold: true })],
    ),
    picture("Block", ART.shield, {
      anchor: "bottom",
      at: [18 - plateWidth / 2, footing + 22],
      size: [64, 64],
    }),
    outlined("BlockValue", {
      anchor: "bottom",
      at: [18 - plateWidth / 2, footing + 24],
      size: [80, 40],
      fontSize: 28,
    }),
    {
      ...label("Statuses", {
        anchor: "bottom",
        pivot: "top",
        at: [0, footing - 74],
        size: [plateWidth - 8, 84],
      }),
      children: [STATUS],
    },
    above,
  ]);
}

const INTENT = panel("Intent", { anchor: "top", pivot: "top", size: [190, 84] }, [
  picture("Icon", ART.sword, { size: [46, 46] }),
  label("Value", { size: [90, 46], fontSize: 32, bold: true }),
  picture("Extra", ART.debuff, { size: [40, 40] }),
  label("Move", { at: [0, -26], size: [184, 26], fontSize: 18, color: PALETTE.muted }),
]);

const FORECAST = panel("Forecast", { anchor: "top", pivot: "top", at: [0, -30], size: [190, 46] }, [
  label("Value", { anchor: "stretch", fontSize: 23, bold: true }),
]);

const MINION = sprite("Minion", { ...UNSEEN, pivot: "bottom", size: [108, 150], enabled: false }, [
  body(30),
  sprite(
    "Plate",
    { ruid: ART.panel.ruid, anchor: "bottom", at: [0, 14], size: [108, 30], color: `${PALETTE.night}e6` },
    [
      picture("Sword", ART.sword, { at: [-41, 0], size: [22, 22] }),
      label("Attack", { at: [-16, 0], size: [34, 30], fontSize: 20, bold: true }),
      picture("Heart", ART.heart, { at: [12, 0], size: [22, 22] }),
      label("Hp", { at: [38, 0], size: [36, 30], fontSize: 20, bold: true }),
    ],
  ),
]);

function pile(name: string, placement: Placement): UiNode {
  return tile(name, { size: [136, 96], ...placement }, [
    label("Count", { at: [0, 15], size: [120, 46], fontSize: 36, bold: true }),
    label("Label", { at: [0, -26], size: [130, 28], fontSize: 20, color: PALETTE.muted }),
    keyCap(),
  ]);
}

function stock(name: string, art: Art, x: number): UiNode {
  return panel(name, { anchor: "top", at: [x, -56], size: [250, TOUCH_TARGET], touch: true }, [
    counter("Count", art, { size: [226, 48], fontSize: 24 }),
  ]);
}

const HUD = [
  panel("Turn", { anchor: "top", at: [-570, -56], size: [200, TOUCH_TARGET] }, [
    label("Label", { anchor: "stretch", fontSize: 28, bold: true }),
  ]),
  textButton("Quit", { anchor: "topRight", at: [-94, -194], size: [150, TOUCH_TARGET], fontSize: 24 }),
  textButton("Settings", { anchor: "topRight", at: [-254, -194], size: [150, TOUCH_TARGET], fontSize: 24 }),
  stock("Corpses", ART.corpse, -330),
  stock("Slots", ART.legion, -66),
  empty("Potions", { anchor: "top", at: [200, -56] }, [
    tile("Potion", { size: [176, TOUCH_TARGET], enabled: false }, [
      picture("Icon", ART.potion, { at: [-58, 0], size: [48, 48] }),
      label("Label", { at: [26, 0], size: [112, 80], fontSize: 20 }),
      keyCap({ anchor: "bottomLeft", at: [8, 2] }),
    ]),
  ]),
  picture("EnergyOrb", ART.circle, {
    anchor: "bottomLeft",
    at: [92, 196],
    size: [136, 136],
    color: PALETTE.gold,
  }),
  label("Energy", {
    anchor: "bottomLeft",
    at: [92, 208],
    size: [130, 70],
    fontSize: 56,
    bold: true,
    color: PALETTE.night,
  }),
  label("EnergyLabel", {
    anchor: "bottomLeft",
    at: [92, 162],
    size: [110, 28],
    fontSize: 20,
    bold: true,
    color: PALETTE.night,
  }),
  pile("DrawPile", { anchor: "bottomLeft", at: [92, 66] }),
  textButton("Mana", { anchor: "bottomLeft", at: [240, 66], size: [144, 96], fontSize: 22 }),
  textButton("EndTurn", {
    anchor: "bottomRight",
    at: [-166, 190],
    size: [284, 112],
    tone: "primary",
    fontSize: 36,
  }),
  textButton("Use", { anchor: "bottomRight", at: [-166, 310], tone: "primary", enabled: false }),
  textButton("Resume", {
    anchor: "bottomRight",
    at: [-166, 310],
    tone: "primary",
    fontSize: 26,
    enabled: false,
  }),
  pile("BuriedPile", { anchor: "bottomLeft", at: [92, 326], enabled: false }),
  pile("DiscardPile", { anchor: "bottomRight", at: [-240, 66] }),
  pile("ExhaustPile", { anchor: "bottomRight", at: [-92, 66] }),
];

const EFFECTS = empty("Effects", {}, [
  picture("Dot", ART.circle, { size: [20, 20], enabled: false }),
  picture("Head", ART.arrowHead, { size: [64, 64], enabled: false }),
  picture("Blast", ART.explosion, { size: [280, 280], enabled: false }),
  cardFace("Ghost", { alpha: 1, touch: false, enabled: false }),
]);

export const FIGHT: UiGroup = screen("GravehandFight", [
  sprite("Ground", { ...UNSEEN, at: [0, 150], size: [1920, 540] }),
  empty("Board", {}, [
    empty("Slots", {}, [
      picture("Slot", ART.ring, { size: [92, 26], color: `${PALETTE.soul}66`, enabled: false }),
    ]),
    fighter("Hero", true, FORECAST),
    empty("Avatar", { size: [AVATAR_SIDE, AVATAR_SIDE], avatar: true, alpha: 1, enabled: false }),
    empty("Fallen", {}, [picture("Body", ART.zombie, { alpha: 1, enabled: false })]),
    empty("Minions", {}, [MINION]),
    empty("Foes", {}, [fighter("Foe", false, INTENT)]),
  ]),
  picture("Flash", ART.vignette, { anchor: "stretch", inset: -60, enabled: false }),
  ...HUD,
  goodsStrip({ anchor: "topLeft", at: [50, -214] }, true),
  EFFECTS,
  empty("Popups", {}, [outlined("Popup", { size: [900, 130], outlineWidth: 4, enabled: false })]),
  panel("Tooltip", { pivot: "bottom", edge: PALETTE.gold, enabled: false }, [
    label("Words", { anchor: "stretch", inset: [16, 10], fontSize: 22, align: "left" }),
  ]),
  modal("Question", [
    ...bands(),
    label("Title", { at: [0, 480], size: [1300, 60], fontSize: 40, bold: true }),
    label("Asker", { at: [0, 428], size: [1400, 40], fontSize: 26, color: PALETTE.gold }),
    empty("Options", {}, [cardFace("Option", { enabled: false })]),
    label("Note", { at: [0, -330], size: [1400, 76], fontSize: 24 }),
    textButton("Previous", { at: [-320, -440], size: [200, 88] }),
    textButton("Peek", { at: [0, -440], size: [340, 88] }),
    textButton("Next", { at: [320, -440], size: [200, 88] }),
  ]),
  cardBrowser("Piles"),
  modal("Result", [
    label("Verdict", { at: [0, 130], size: [1200, 170], fontSize: 120, bold: true }),
    label("Detail", { size: [1200, 60], fontSize: 34 }),
    textButton("Leave", { at: [0, -130], tone: "primary" }),
  ]),
]);
