import { button, empty, group, sprite, text } from "../../lib/workspace/ui/layout";
import type { Label, Paint, Placement, UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import type { Art } from "../../src/content/art";
import { BUTTON_TONES, PALETTE } from "../../src/content/palette";

// The controls that every screen is made of. Their run-time halves are in src/client/kit/controls.ts.

type Children = readonly UiNode[];

/** The smallest side of anything a finger must hit. */
export const TOUCH_TARGET = 88;

/** Our groups sit above the stock ones (0, 2 and 3); the card hand stays in DefaultGroup, below them all. */
export const ORDER = { hand: 9, screen: 10, overlay: 20, notice: 30 };

/** Fills the whole screen. Anchors follow a phone's safe area, so Nexon advises reaching 300 beyond them. */
export const WHOLE_SCREEN = { anchor: "stretch", inset: -300 } as const;

const BORDER = 3;

export function screen(name: string, children: Children): UiGroup {
  return group(name, { order: ORDER.screen }, children);
}

export function label(name: string, options: Placement & Label): UiNode {
  return text(name, { color: PALETTE.bone, fontSize: 28, ...options });
}

/** Stays readable over a scene. */
export function outlined(name: string, options: Placement & Label): UiNode {
  return label(name, { bold: true, outline: PALETTE.night, outlineWidth: 2, ...options });
}

/** Leave its pivot in the centre: no source says where a picture that keeps its proportions lies otherwise. */
export function picture(name: string, art: Art, options: Placement & { color?: Paint } = {}): UiNode {
  const keepsProportions = art.fit !== "fill";
  return sprite(name, {
    ruid: art.ruid,
    draw: "simple",
    keepsProportions,
    size: [art.width, art.height],
    ...options,
  });
}

function face(color: Paint): UiNode {
  return sprite("Face", { ruid: ART.panel.ruid, anchor: "stretch", inset: BORDER, color });
}

/** A bordered plate. Tint the node for its border and its "Face" for its body. */
export function panel(
  name: string,
  options: Placement & { color?: Paint; edge?: Paint; raycast?: boolean },
  children: Children = [],
): UiNode {
  const { color = PALETTE.panel, edge = PALETTE.line, ...rest } = options;
  return sprite(name, { ruid: ART.panel.ruid, color: edge, ...rest }, [face(color), ...children]);
}

/** A panel that can be clicked, for rows and tiles that lay out their own insides. */
export function tile(
  name: string,
  options: Placement & { tone?: keyof typeof BUTTON_TONES },
  children: Children = [],
): UiNode {
  const { tone = "plain", ...placement } = options;
  const { face: body, edge } = BUTTON_TONES[tone];
  return button(name, { ruid: ART.panel.ruid, color: edge, alpha: 1, ...placement }, [
    face(body),
    ...children,
  ]);
}

/** Shows the key that presses its parent. src/client/input/targets.ts fills it in. */
export function keyCap(placement: Placement = {}): UiNode {
  const corner = { anchor: "topLeft", pivot: "left", at: [8, -2], size: [30, 30] } as const;
  return sprite(
    "KeyCap",
    { ruid: ART.square.ruid, draw: "simple", color: PALETTE.bone, enabled: false, ...corner, ...placement },
    [label("Name", { anchor: "stretch", inset: [-10, 0], fontSize: 19, bold: true, color: PALETTE.night })],
  );
}

export function textButton(
  name: string,
  options: Placement & { tone?: keyof typeof BUTTON_TONES; fontSize?: number },
): UiNode {
  const { fontSize = 30, ...rest } = options;
  return tile(name, { size: [280, TOUCH_TARGET], ...rest }, [
    label("Label", { anchor: "stretch", inset: [12, 4], fontSize, bold: true }),
    keyCap(),
  ]);
}

/** Children come after "Fill", so a label among them draws on top. */
export function bar(name: string, options: Placement & { color: Paint }, children: Children = []): UiNode {
  const { color, ...placement } = options;
  return sprite(name, { ruid: ART.panel.ruid, color: `${PALETTE.night}e6`, ...placement }, [
    sprite("Fill", {
      ruid: ART.square.ruid,
      anchor: "stretch",
      inset: BORDER,
      color,
      draw: { method: "horizontal" },
    }),
    ...children,
  ]);
}

/** An icon with a figure to its right, in "Value". */
export function counter(name: string, art: Art, options: Placement & { fontSize?: number }): UiNode {
  const { fontSize = 30, size = [200, 48], ...placement } = options;
  const [width, height] = size;
  return empty(name, { size, ...placement }, [
    picture("Icon", art, { anchor: "left", at: [height / 2, 0], size: [height, height] }),
    label("Value", {
      anchor: "right",
      pivot: "right",
      size: [width - height - 8, height],
      align: "left",
      bold: true,
      outline: PALETTE.night,
      fontSize,
    }),
  ]);
}

/** Calms a backdrop, so that words can stand on it. */
export function dusk(): UiNode {
  return picture("Dusk", ART.square, { ...WHOLE_SCREEN, color: `${PALETTE.night}99` });
}

/** Darkens the screen and takes every click behind its children. It starts hidden. */
export function modal(name: string, children: Children): UiNode {
  const shade = {
    ruid: ART.square.ruid,
    color: `${PALETTE.night}d9`,
    draw: "simple",
    raycast: true,
  } as const;
  return sprite(name, { ...WHOLE_SCREEN, enabled: false, ...shade }, children);
}
