import type { UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import type { Art } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { counter, label, picture, screen, textButton, tile } from "./kit";

function modeTile(name: string, art: Art, x: number): UiNode {
  return tile(name, { at: [x, -70], size: [420, 440] }, [
    picture("Portrait", art, { at: [0, 105], size: [190, 190] }),
    label("Name", { at: [0, -25], size: [380, 60], fontSize: 44, bold: true }),
    label("Blurb", { at: [0, -105], size: [380, 84], fontSize: 24, color: PALETTE.muted }),
    label("Status", { at: [0, -178], size: [380, 40], fontSize: 26, bold: true, color: PALETTE.soul }),
  ]);
}

function footerButton(name: string, x: number): UiNode {
  return textButton(name, { anchor: "bottom", at: [x, 130], size: [252, 88], fontSize: 26 });
}

export const TITLE: UiGroup = screen("GravehandTitle", [
  label("Logo", {
    at: [0, 350],
    size: [1200, 190],
    text: "GRAVEHAND",
    fontSize: 136,
    bold: true,
    outline: PALETTE.night,
    outlineWidth: 4,
  }),
  label("Tagline", {
    at: [0, 235],
    size: [1200, 56],
    fontSize: 34,
    color: PALETTE.soul,
    outline: PALETTE.night,
  }),
  modeTile("Survival", ART.skull, -456),
  modeTile("Adventure", ART.necromancer, 0),
  modeTile("Hardcore", ART.skull, 456),
  footerButton("MetaShop", -540),
  footerButton("Language", -270),
  footerButton("Sound", 0),
  footerButton("Hints", 270),
  footerButton("Leave", 540),
  counter("Coins", ART.gold, { anchor: "bottom", at: [-540, 52], size: [240, 48] }),
  label("SaveStatus", {
    anchor: "bottom",
    at: [135, 52],
    size: [1060, 48],
    fontSize: 24,
    color: PALETTE.gold,
  }),
]);
