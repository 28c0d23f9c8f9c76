import type { UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import type { Art } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { counter, keyCap, label, picture, screen, textButton, tile } from "./kit";

/** The menu keeps to the left, clear of the hand in the title scene. */
const COLUMN_X = -330;

function modeTile(name: string, art: Art, y: number): UiNode {
  return tile(name, { at: [COLUMN_X, y], size: [860, 152] }, [
    picture("Portrait", art, { anchor: "left", at: [90, 0], size: [132, 132] }),
    label("Name", { at: [-40, 30], size: [420, 60], fontSize: 42, bold: true, align: "left" }),
    label("Blurb", { at: [80, -34], size: [660, 48], fontSize: 25, color: PALETTE.muted, align: "left" }),
    label("Status", {
      at: [290, 30],
      size: [220, 44],
      fontSize: 28,
      bold: true,
      color: PALETTE.soul,
      align: "right",
    }),
    keyCap(),
  ]);
}

function footerButton(name: string, column: number): UiNode {
  return textButton(name, { at: [COLUMN_X + column * 218, -410], size: [206, 88], fontSize: 26 });
}

/** What lasts between runs stands to the right, in two rows. */
function recordButton(name: string, column: number, y = -278): UiNode {
  return textButton(name, { at: [520 + column * 264, y], size: [252, 88], fontSize: 26 });
}

export const TITLE: UiGroup = screen("GravehandTitle", [
  label("Logo", {
    at: [COLUMN_X, 340],
    size: [736, 170],
    text: "GRAVEHAND",
    fontSize: 116,
    bold: true,
    outline: PALETTE.night,
    outlineWidth: 4,
  }),
  label("Tagline", {
    at: [COLUMN_X, 245],
    size: [860, 56],
    fontSize: 34,
    color: PALETTE.soul,
    outline: PALETTE.night,
  }),
  modeTile("Survival", ART.skeletonWarrior, 90),
  modeTile("Adventure", ART.necromancer, -78),
  modeTile("Hardcore", ART.deathKnight, -246),
  footerButton("Language", -1.5),
  footerButton("Sound", -0.5),
  footerButton("Hints", 0.5),
  footerButton("Leave", 1.5),
  recordButton("Settings", -1, -410),
  recordButton("Tonight", -1),
  recordButton("Ledger", 0),
  recordButton("Boards", 1),
  recordButton("MetaShop", 0, -410),
  counter("Coins", ART.necroCoin, { at: [784, -410], size: [230, 52] }),
  label("SaveStatus", {
    at: [0, -495],
    size: [1700, 44],
    fontSize: 25,
    color: PALETTE.gold,
    outline: PALETTE.night,
  }),
]);
