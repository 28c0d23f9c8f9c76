import { empty } from "../../lib/workspace/ui/layout";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { bar, counter, dusk, keyCap, label, panel, picture, screen, textButton, tile } from "./kit";

const OFFER = tile("Offer", { size: [536, 246], enabled: false }, [
  picture("Icon", ART.star, { at: [-190, 40], size: [112, 112] }),
  label("Name", { at: [68, 66], size: [370, 48], fontSize: 32, bold: true, align: "left" }),
  label("Text", { at: [68, 16], size: [370, 42], color: PALETTE.muted, align: "left" }),
  bar("Ranks", { at: [-82, -70], size: [320, 48], color: PALETTE.moss }, [
    label("Value", { anchor: "stretch", fontSize: 24, bold: true }),
  ]),
  counter("Price", ART.necroCoin, { at: [176, -70], size: [156, 52], fontSize: 34 }),
  keyCap(),
]);

export const META_SHOP: UiGroup = screen("GravehandMetaShop", [
  dusk(),
  label("Heading", {
    at: [0, 440],
    size: [1000, 96],
    fontSize: 68,
    bold: true,
    outline: PALETTE.night,
    outlineWidth: 3,
  }),
  label("Blurb", { at: [0, 350], size: [1200, 44], fontSize: 30, outline: PALETTE.night }),
  panel("Purse", { at: [-658, -360], size: [340, 96], edge: PALETTE.gold }, [
    counter("Coins", ART.necroCoin, { size: [300, 64], fontSize: 44 }),
  ]),
  empty("Offers", { at: [0, 10] }, [OFFER]),
  textButton("Play", { at: [294, -360], size: [340, 96], tone: "primary" }),
  textButton("Back", { at: [658, -360], size: [340, 96] }),
]);
