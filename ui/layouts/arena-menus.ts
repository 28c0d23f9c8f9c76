import { empty, group } from "../../lib/workspace/ui/layout";
import type { Label, Pair, UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { GATE_LAYOUT } from "../../src/content/arena/seals";
import { ART } from "../../src/content/art";
import type { Art } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { goodsStrip } from "./goods";
import { bar, dusk, keyCap, label, modal, ORDER, panel, picture, textButton, tile } from "./kit";
import { SEALING } from "./sealing";
import { startPicker } from "./start-picker";

function heading(y: number, options: Label = {}, width: number = 900): UiNode {
  return label("Heading", {
    at: [0, y],
    size: [width, 100],
    fontSize: 56,
    bold: true,
    outline: PALETTE.night,
    ...options,
  });
}

function footer(
  name: string,
  x: number,
  tone: "plain" | "primary" | "danger" = "plain",
  width: number = 340,
): UiNode {
  return textButton(name, { anchor: "bottom", at: [x, 80], size: [width, 96], tone });
}

function weapon(name: string, x: number): UiNode {
  return tile(name, { at: [x, 90], size: [490, 500] }, [
    picture("Halo", ART.glow, { at: [0, 120], size: [280, 280], color: `${PALETTE.soul}40` }),
    picture("Icon", ART.staff, { at: [0, 120], size: [170, 170] }),
    label("Name", { at: [0, -20], size: [470, 64], fontSize: 46, bold: true }),
    label("Text", { at: [0, -105], size: [450, 84], color: PALETTE.muted }),
    label("Figures", { at: [0, -195], size: [476, 40], fontSize: 23, color: PALETTE.gold }),
    keyCap(),
  ]);
}

const WEAPONS = empty("Weapons", { anchor: "stretch", enabled: false }, [
  dusk(),
  heading(400, { fontSize: 68, outlineWidth: 3 }),
  startPicker("Start", { at: [-526, 0] }),
  weapon("Staff", 150),
  weapon("Arrow", 670),
  empty("Grounds", { at: [410, -256] }, [
    tile("Ground", { size: [332, 168], enabled: false }, [
      label("Name", { at: [0, 56], size: [240, 38], fontSize: 26, bold: true }),
      label("Rule", { at: [0, -22], size: [312, 112], fontSize: 21 }),
      picture("Mark", ART.check, { at: [140, 58], size: [34, 34] }),
      keyCap(),
    ]),
  ]),
  label("Controls", { at: [160, -415], size: [1500, 130], fontSize: 26, outline: PALETTE.night }),
  textButton("Back", { at: [-776, -415] }),
]);

const LEVEL_UP = modal("LevelUp", [
  heading(390, { fontSize: 68, color: PALETTE.gold }),
  tile("Card", { size: [420, 640], enabled: false }, [
    label("Category", { at: [0, 278], size: [280, 40], bold: true }),
    label("Key", { at: [-175, 278], size: [44, 44], fontSize: 30, bold: true, color: PALETTE.muted }),
    picture("Halo", ART.glow, { at: [0, 170], size: [240, 240] }),
    picture("Icon", ART.star, { at: [0, 170], size: [140, 140] }),
    label("Name", { at: [0, 55], size: [400, 56], fontSize: 36, bold: true }),
    label("Text", { at: [0, -55], size: [380, 150], fontSize: 28 }),
    label("Rank", { at: [0, -162], size: [380, 36], fontSize: 24, color: PALETTE.muted }),
    label("Path", { at: [0, -248], size: [390, 120], fontSize: 24, color: PALETTE.gold }),
  ]),
  textButton("Reroll", { at: [0, -400], size: [440, 96] }),
]);

const VICTORY = modal("Victory", [
  panel("Panel", { size: [1200, 560] }, [
    heading(195, { fontSize: 68, color: PALETTE.gold }),
    label("Words", { at: [0, 10], size: [1120, 240], fontSize: 32 }),
    footer("GoOn", -220, "primary"),
    footer("Retire", 220, "plain"),
  ]),
]);

function beside(name: string, at: Pair, size: Pair, options: Label = {}): UiNode {
  return label(name, { anchor: "topLeft", pivot: "topLeft", at, size, align: "topLeft", ...options });
}

const LEGION = modal("Legion", [
  panel("Panel", { at: [0, -50], size: [1700, 820] }, [
    heading(345, { fontSize: 46 }, 1500),
    label("Empty", { at: [-210, 20], size: [1000, 120], fontSize: 34, color: PALETTE.muted }),
    empty("Minions", { at: [-616, 238] }, [
      panel("Minion", { size: [388, 102], color: PALETTE.raised, raycast: true, enabled: false }, [
        picture("Portrait", ART.skeletonWarrior, { anchor: "left", at: [52, 0], size: [90, 90] }),
        beside("Name", [104, -8], [276, 34], { fontSize: 25, bold: true }),
        beside("Figures", [104, -42], [280, 30], { fontSize: 20, color: PALETTE.muted }),
        bar("Hp", { at: [44, -33], size: [268, 16], color: PALETTE.soul }),
        picture("Chosen", ART.check, { anchor: "topRight", at: [-24, -24], size: [36, 36], enabled: false }),
      ]),
    ]),
    beside("Weapon", [1280, -120], [380, 46], { fontSize: 32, bold: true, color: PALETTE.violet }),
    beside("StatNames", [1280, -176], [290, 260], { color: PALETTE.muted }),
    beside("StatValues", [1570, -176], [90, 260], { align: "topRight" }),
    beside("Formation", [1280, -470], [380, 46], { fontSize: 32, bold: true, color: PALETTE.gold }),
    beside("Effect", [1280, -524], [380, 130], { fontSize: 26, color: PALETTE.muted }),
    beside("Capstones", [1280, -670], [380, 120], { fontSize: 28, bold: true, color: PALETTE.gold }),
    textButton("Dismiss", { anchor: "bottom", at: [-590, 80], size: [440, 96], tone: "danger" }),
    footer("Close", 0, "primary"),
  ]),
]);

const PLAIN = GATE_LAYOUT.plain;

const PAUSE = modal("Pause", [
  panel("Panel", { size: [PLAIN.width, PLAIN.height] }, [
    heading(PLAIN.headingY, { fontSize: 52 }),
    label("Controls", { at: [0, 60], size: [760, 350], fontSize: 36, align: "left" }),
    label("Note", { at: [0, PLAIN.noteY], size: [880, 80], fontSize: 26, color: PALETTE.gold }),
    footer("Resume", -310, "primary", 290),
    footer("Settings", 0, "plain", 290),
    footer("Quit", 310, "danger", 290),
  ]),
  SEALING,
  goodsStrip({ at: [-905, 326] }, true),
]);

function figure(name: string, art: Art, x: number, color: string = PALETTE.bone): UiNode {
  return panel(name, { at: [x, 95], size: [268, 190], color: PALETTE.raised }, [
    picture("Icon", art, { at: [0, 56], size: [60, 60] }),
    label("Value", { at: [0, -8], size: [250, 72], fontSize: 54, bold: true, color }),
    label("Caption", { at: [0, -66], size: [256, 40], fontSize: 24, color: PALETTE.muted }),
  ]);
}

const RESULT = modal("Result", [
  panel("Panel", { size: [1240, 920] }, [
    heading(390, { fontSize: 76 }),
    label("Reached", { at: [0, 312], size: [1100, 46], fontSize: 32, bold: true }),
    label("Why", { at: [0, 242], size: [1140, 80], color: PALETTE.muted }),
    picture("Killer", ART.skull, { at: [-500, 360], size: [150, 150], enabled: false }),
    figure("Time", ART.clock, -432),
    figure("Kills", ART.skull, -144),
    figure("Minions", ART.legion, 144),
    figure("Coins", ART.necroCoin, 432, PALETTE.gold),
    label("Damage", { at: [0, -30], size: [1100, 40], fontSize: 26, bold: true, color: PALETTE.muted }),
    empty("Dealers", { at: [-382, -96] }, [
      empty("Dealer", { size: [368, 80], enabled: false }, [
        picture("Icon", ART.skull, { anchor: "left", at: [36, 0], size: [68, 68] }),
        beside("Name", [78, -6], [205, 34], { fontSize: 23 }),
        beside("Share", [283, -6], [80, 34], { fontSize: 23, bold: true, align: "topRight" }),
        bar("Bar", { at: [37, -18], size: [286, 18], color: PALETTE.violet }),
      ]),
    ]),
    label("Deeds", { at: [0, -272], size: [1180, 96], fontSize: 26, color: PALETTE.soul }),
    footer("Restart", -380, "primary"),
    footer("MetaShop", 0, "plain"),
    footer("Title", 380, "plain"),
  ]),
]);

export const ARENA_MENUS: UiGroup = group("GravehandArenaMenus", { order: ORDER.overlay }, [
  WEAPONS,
  LEVEL_UP,
  VICTORY,
  LEGION,
  PAUSE,
  RESULT,
]);
