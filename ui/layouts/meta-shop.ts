import { empty } from "../../lib/workspace/ui/layout";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { bar, counter, label, picture, screen, textButton, tile } from "./kit";

const OFFER = tile("Offer", { size: [536, 246], enabled: false }, [
  picture("Icon", ART.star, { at: [-190, 40], size: [112, 112] }),
  label("Name", { at: [68, 66], size: [370, 48], fontSize: 32, bold: true, align: "left" }),
  label("Text", { at: [68, 16], size: [370, 42], color: PALETTE.muted, align: "left" }),
  bar("Ranks", { at: [-82, -70], size: [320, 48], color: PALETTE.moss }, [
    label("Value", { anchor: "stretch", fontSize: 24, bold: true }),
  ]),
  counter("Price", ART.necroCoin, { at: [176, -70], size: [156, 52], fontSize: 34 }),
]);

export const META_SHOP: UiGroup = screen("GravehandMetaShop", [
  label("Heading", {
    at: [0, 440],
    size: [1000, 96],
    fontSize: 68,
    bold: true,
    outline: PALETTE.night,
    outlineWidth: 3,
  }),
  label("Blurb", { at: [0, 368], size: [1200, 44], fontSize: 30, outline: PALETTE.night }),
  counter("Coins", ART.necroCoin, { at: [50, 292], size: [260, 68], fontSize: 48 }),
  empty("Offers", { at: [0, -30] }, [OFFER]),
  textButton("Play", { at: [-190, -400], size: [340, 96], tone: "primary" }),
  textButton("Back", { at: [190, -400], size: [340, 96] }),
]);
