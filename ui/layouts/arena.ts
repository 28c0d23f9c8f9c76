import { empty, sprite } from "../../lib/workspace/ui/layout";
import type { Pair, Placement, UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import type { Art } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { goodsStrip } from "./goods";
import { bar, counter, keyCap, label, outlined, panel, picture, screen, tile, TOUCH_TARGET } from "./kit";
import { sealedCard } from "./sealing";

// The platform's own buttons take 260 x 170 at the top left and 220 x 130 at the top right.
const LEFT_EDGE = 280;
const RIGHT_EDGE = -240;
const MARGIN = 28;
const ACTION = 148;

function corner(
  spot: "topLeft" | "topRight" | "bottomLeft" | "bottomRight",
  at: Pair,
  size: Pair,
): Placement {
  return { anchor: spot, pivot: spot, at, size };
}

/** Drains while the action cools down. */
function shade(): UiNode {
  const draw = { method: "vertical", amount: 0 } as const;
  return sprite("Shade", {
    ruid: ART.square.ruid,
    anchor: "stretch",
    inset: 5,
    color: `${PALETTE.night}b3`,
    draw,
  });
}

function action(name: string, art: Art, place: number, behind: UiNode[] = []): UiNode {
  return tile(name, corner("bottomRight", [-MARGIN - place * (ACTION + 16), MARGIN], [ACTION, ACTION]), [
    ...behind,
    picture("Icon", art, { at: [0, 16], size: [92, 92] }),
    shade(),
    outlined("Timer", { at: [0, 16], size: [140, 52], fontSize: 36 }),
    outlined("Count", { ...corner("topRight", [-10, -4], [50, 36]), align: "right", color: PALETTE.gold }),
    outlined("Name", { anchor: "bottom", at: [0, 24], size: [140, 34], fontSize: 24 }),
    outlined("Key", { anchor: "top", at: [0, 16], size: [ACTION, 28], fontSize: 20, color: PALETTE.muted }),
  ]);
}

function menuButton(name: string, art: Art, key: string, y: number): UiNode {
  return tile(name, corner("topRight", [-MARGIN, y], [TOUCH_TARGET, TOUCH_TARGET]), [
    picture("Icon", art, { size: [56, 56] }),
    outlined("Key", {
      anchor: "bottom",
      at: [0, -14],
      size: [80, 28],
      text: key,
      fontSize: 20,
      color: PALETTE.muted,
    }),
  ]);
}

const STATUS = [
  bar("Hp", { ...corner("topLeft", [LEFT_EDGE, -20], [360, 46]), color: PALETTE.soul }, [
    outlined("Value", { anchor: "stretch", fontSize: 26 }),
  ]),
  bar("Xp", { ...corner("topLeft", [LEFT_EDGE + 84, -75], [276, 16]), color: PALETTE.frost }, [
    outlined("Level", { anchor: "left", pivot: "right", size: [84, 32], fontSize: 24, align: "left" }),
  ]),
  empty("Corpses", corner("topLeft", [LEFT_EDGE, -98], [360, 44]), [
    ...counter("Corpses", ART.corpse, { size: [360, 44], fontSize: 28 }).children,
    outlined("Pop", { anchor: "right", pivot: "right", size: [84, 48], fontSize: 36, color: PALETTE.soul }),
  ]),
  bar("Boss", { anchor: "top", at: [20, -92], size: [620, 36], color: PALETTE.blood, enabled: false }, [
    outlined("Name", { anchor: "top", at: [0, 26], size: [720, 44], fontSize: 28 }),
  ]),
  panel("Wave", corner("topRight", [RIGHT_EDGE, -20], [340, 100]), [
    label("Number", { at: [-50, 18], size: [200, 48], fontSize: 32, bold: true, align: "left" }),
    label("Clock", { at: [90, 18], size: [120, 48], fontSize: 32, bold: true, align: "right" }),
    label("Status", { at: [0, -24], size: [300, 36], fontSize: 24, color: PALETTE.muted, align: "left" }),
  ]),
];

const ACTIONS = [
  tile("Formation", corner("bottomLeft", [MARGIN, MARGIN], [340, 112]), [
    picture("Icon", ART.phalanx, { anchor: "left", at: [60, 0], size: [80, 80] }),
    shade(),
    label("Name", { at: [52, 20], size: [212, 44], fontSize: 32, bold: true, align: "left" }),
    label("Key", { at: [52, -24], size: [212, 34], fontSize: 24, color: PALETTE.muted, align: "left" }),
    outlined("Timer", { anchor: "left", at: [60, 0], size: [100, 52], fontSize: 34 }),
  ]),
  outlined("FormationEffect", {
    ...corner("bottomLeft", [MARGIN, MARGIN + 120], [900, 40]),
    align: "left",
    color: PALETTE.soul,
    enabled: false,
  }),
  action("Refine", ART.refine, 2),
  action("Explode", ART.explosion, 1, [picture("Glow", ART.glow, { at: [0, 16], size: [230, 230] })]),
  action("Summon", ART.skeletonWarrior, 0),
  panel("Minions", corner("bottomRight", [-MARGIN, MARGIN + ACTION + 40], [480, 60]), [
    counter("Count", ART.legion, { size: [452, 48] }),
  ]),
  sealedCard("SummonSeal", { anchor: "bottomRight", at: [-MARGIN - ACTION / 2, 344] }),
  sealedCard("ExplodeSeal", { anchor: "bottomRight", at: [-MARGIN - 1.5 * ACTION - 16, 344] }),
  sealedCard("FormationSeal", { anchor: "bottomLeft", at: [MARGIN + 356 + ACTION / 2, MARGIN + 56] }),
  goodsStrip({ anchor: "topLeft", at: [MARGIN + 34, -214] }, false),
  menuButton("PauseButton", ART.pause, "Esc", -150),
  menuButton("LegionButton", ART.legion, "Tab", -276),
];

const PAD = sprite("Pad", { anchor: "stretch", ruid: ART.square.ruid, color: "#00000000", touch: true }, [
  empty("Base", { anchor: "bottomLeft", at: [260, 340], size: [240, 240], alpha: 0.5 }, [
    picture("Disc", ART.circle, { size: [240, 240], color: `${PALETTE.night}80` }),
    picture("Rim", ART.ring, { size: [240, 240], color: PALETTE.muted }),
    picture("Knob", ART.circle, { size: [104, 104], color: `${PALETTE.bone}cc` }),
  ]),
]);

const WHEEL = empty("Wheel", { enabled: false }, [
  picture("Rim", ART.ring, { size: [620, 620], color: `${PALETTE.line}99` }),
  tile("Seat", { size: [200, 184], enabled: false }, [
    picture("Portrait", ART.skeletonWarrior, { at: [0, 46], size: [88, 88] }),
    picture("Lock", ART.lock, { at: [0, 44], size: [56, 56] }),
    label("Name", { at: [0, -13], size: [194, 30], fontSize: 21, bold: true }),
    label("Cost", { at: [0, -42], size: [194, 28], fontSize: 21 }),
    label("Warning", { at: [0, -70], size: [194, 28], fontSize: 18, bold: true }),
    keyCap(),
  ]),
]);

const RECIPES = empty("Recipes", { ...corner("bottomRight", [-132, 290], [620, 94]), enabled: false }, [
  tile("Recipe", { size: [620, 94], enabled: false }, [
    picture("Portrait", ART.graveKnight, { anchor: "left", at: [52, 0], size: [84, 84] }),
    label("Name", {
      anchor: "left",
      pivot: "left",
      at: [104, 20],
      size: [270, 38],
      bold: true,
      align: "left",
    }),
    label("Cost", {
      anchor: "right",
      pivot: "right",
      at: [-16, 20],
      size: [230, 34],
      fontSize: 22,
      align: "right",
    }),
    label("From", {
      anchor: "left",
      pivot: "left",
      at: [104, -20],
      size: [500, 34],
      fontSize: 22,
      align: "left",
    }),
  ]),
]);

const BRIEFING = panel("Briefing", { at: [0, 230], size: [1400, 220], edge: PALETTE.soul, enabled: false }, [
  label("Heading", { at: [0, 60], size: [1300, 64], fontSize: 44, bold: true, color: PALETTE.soul }),
  label("Words", { at: [0, -34], size: [1360, 120], fontSize: 30 }),
]);

/** Past any notch, yet near enough to the edges to be seen where there is none. */
const VIGNETTE = { anchor: "stretch", inset: [-150, -70] } as const;

export const ARENA: UiGroup = screen("GravehandArena", [
  picture("Gloom", ART.vignette, { ...VIGNETTE, color: `${PALETTE.night}b3` }),
  picture("Hurt", ART.vignette, { ...VIGNETTE, enabled: false }),
  empty("Signs", {}, [
    outlined("Sign", { pivot: "top", size: [600, 150], fontSize: 27, align: "top", enabled: false }),
  ]),
  empty("Popups", {}, [outlined("Popup", { size: [1000, 60], enabled: false })]),
  empty("Hud", { anchor: "stretch" }, [
    PAD,
    ...STATUS,
    ...ACTIONS,
    outlined("Headline", { at: [0, 230], size: [1400, 100], fontSize: 68, outlineWidth: 3, alpha: 1 }),
    outlined("Outlook", {
      ...corner("topRight", [RIGHT_EDGE, -128], [620, 72]),
      fontSize: 24,
      align: "topRight",
    }),
    outlined("Prompt", { at: [0, -320], size: [1100, 48], fontSize: 30, color: PALETTE.gold }),
    outlined("Waiting", {
      at: [0, -160],
      size: [800, 56],
      fontSize: 36,
      color: PALETTE.gold,
      enabled: false,
    }),
    BRIEFING,
    RECIPES,
    WHEEL,
  ]),
]);
