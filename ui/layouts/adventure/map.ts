import { button, empty, sprite } from "../../../lib/workspace/ui/layout";
import type { UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { keyCap, label, panel, picture, tile } from "../kit";
import { headings, OUTLINED, page } from "./parts";

/** A node takes the pointer well beyond its disc, so that a finger can hit it and the paths still show. */
const NODE = button("Node", { ruid: ART.square.ruid, color: "#00000000", size: [100, 92], enabled: false }, [
  picture("Glow", ART.glow, { size: [150, 150] }),
  sprite("Disc", { ruid: ART.circle.ruid, draw: "simple", size: [68, 68] }, [
    picture("Face", ART.circle, { size: [60, 60], color: PALETTE.panel }),
    picture("Icon", ART.question, { size: [48, 48] }),
  ]),
  picture("Badge", ART.skull, { at: [26, -26], size: [38, 38] }),
  keyCap({ at: [0, -12] }),
]);

export const MAP: UiNode = page("Map", [
  ...headings(),
  empty("Paths", {}, [sprite("Path", { ruid: ART.square.ruid, draw: "simple", enabled: false })]),
  empty("Nodes", {}, [NODE]),
  picture("Hero", ART.necromancer, { size: [84, 84] }),
  panel("Wounds", { size: [168, 38], edge: PALETTE.blood, enabled: false }, [
    label("Value", { anchor: "stretch", fontSize: 22, bold: true }),
  ]),
  label("About", { at: [0, -405], size: [1800, 44], fontSize: 27, ...OUTLINED }),
  empty("Legend", { at: [0, -478] }, [
    tile("Kind", { size: [180, 88], enabled: false }, [
      picture("Icon", ART.question, { at: [-58, 0], size: [48, 48] }),
      label("Name", { at: [30, 0], size: [116, 44], fontSize: 25, align: "left" }),
    ]),
  ]),
]);
