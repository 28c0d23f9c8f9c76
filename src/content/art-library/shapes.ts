import type { Shape } from "./types";

function box(x: number, y: number, width: number, height: number, color: string, degrees?: number): Shape {
  return { art: "square", x, y, width, height, color, degrees };
}

function oval(x: number, y: number, width: number, height: number, color: string): Shape {
  return { art: "circle", x, y, width, height, color };
}

function glow(x: number, y: number, width: number, height: number, color: string, alpha: number): Shape {
  return { art: "glow", x, y, width, height, color, alpha };
}

const HORIZON = 560;

function sky(color: string, haze: string): Shape[] {
  return [box(960, 540, 1920, 1080, color), glow(960, HORIZON, 3400, 900, haze, 0.55)];
}

function moon(x: number, y: number, size: number, color: string): Shape[] {
  return [glow(x, y, 4 * size, 4 * size, color, 0.3), oval(x, y, size, size, color)];
}

function ground(top: number, color: string, light: string): Shape[] {
  return [box(960, (top + 1080) / 2, 1920, 1080 - top, color), glow(960, top + 130, 2200, 340, light, 0.35)];
}

function headstone(x: number, foot: number, width: number, color: string): Shape[] {
  return [box(x, foot - width / 2, width, width, color), oval(x, foot - width, width, width, color)];
}

function cross(x: number, foot: number, height: number, color: string): Shape[] {
  const beam = height / 6;
  return [
    box(x, foot - height / 2, beam, height, color),
    box(x, foot - 0.7 * height, 0.6 * height, beam, color),
  ];
}

/** Its roof is a square that stands on a corner. */
function tower(x: number, top: number, width: number, color: string, window: string): Shape[] {
  const side = width * 0.707;
  return [
    box(x, top, side, side, color, 45),
    box(x, (top + HORIZON + 40) / 2, width, HORIZON + 40 - top, color),
    box(x, top + 50, 16, 36, window),
  ];
}

function pillar(x: number, color: string, flame: string): Shape[] {
  return [
    box(x, 300, 110, 600, color),
    box(x, HORIZON - 10, 150, 44, color),
    glow(x, 330, 260, 260, flame, 0.55),
  ];
}

function arch(x: number, width: number, color: string): Shape[] {
  return [oval(x, 200, width, width, color), box(x, 330, width, 260, color)];
}

/** Scenery for which the library has no fitting picture, back to front. */
export const SHAPES = {
  titleScene: [
    ...sky("#120e24", "#3f3170"),
    ...moon(1500, 250, 230, "#e6f2dc"),
    oval(420, 860, 1700, 520, "#1b1733"),
    oval(1560, 880, 1500, 620, "#171430"),
    ...tower(1560, 440, 130, "#171430", "#7df0b0"),
    ...ground(820, "#0f0d1c", "#1f6b4d"),
    ...headstone(190, 850, 110, "#0f0d1c"),
    ...cross(420, 840, 190, "#0f0d1c"),
    ...cross(1400, 840, 150, "#0f0d1c"),
    ...headstone(1740, 850, 90, "#0f0d1c"),
  ],
  act1: [
    ...sky("#111629", "#2f5560"),
    ...moon(1040, 230, 150, "#dfeadb"),
    oval(380, HORIZON + 40, 1400, 300, "#17222f"),
    oval(1560, HORIZON + 40, 1300, 380, "#151e2b"),
    ...headstone(150, HORIZON, 70, "#222f3c"),
    ...cross(560, HORIZON, 130, "#222f3c"),
    ...headstone(860, HORIZON, 50, "#222f3c"),
    ...cross(1290, HORIZON, 100, "#222f3c"),
    ...headstone(1790, HORIZON, 76, "#222f3c"),
    ...ground(HORIZON, "#161d26", "#35584f"),
  ],
  act2: [
    ...sky("#1d1126", "#7a3a3c"),
    ...moon(900, 250, 130, "#f2c79a"),
    box(960, HORIZON - 40, 1920, 120, "#21162b"),
    ...tower(170, 330, 190, "#1b1224", "#f5c95c"),
    ...tower(520, 400, 150, "#1b1224", "#f5c95c"),
    ...tower(1180, 250, 120, "#1b1224", "#f5c95c"),
    ...tower(1720, 360, 220, "#1b1224", "#f5c95c"),
    ...ground(HORIZON, "#1c1622", "#6b4038"),
  ],
  act3: [
    ...sky("#15122b", "#3c3468"),
    ...arch(480, 170, "#2f3c6e"),
    ...arch(960, 240, "#54406e"),
    ...arch(1440, 170, "#2f3c6e"),
    ...pillar(230, "#242040", "#f5c95c"),
    ...pillar(700, "#242040", "#f5c95c"),
    ...pillar(1220, "#242040", "#f5c95c"),
    ...pillar(1690, "#242040", "#f5c95c"),
    ...ground(HORIZON, "#1a172e", "#6d5a48"),
  ],
  floor: [
    box(200, 200, 400, 400, "#212434"),
    oval(110, 120, 120, 56, "#222e37"),
    box(290, 300, 52, 28, "#2a2d40"),
  ],
  tombstone: [...headstone(64, 120, 66, "#6f7590"), box(64, 68, 34, 8, "#3c4058")],
  crypt: [box(64, 52, 68, 68, "#4a4e68", 45), box(64, 86, 96, 68, "#6f7590"), box(64, 96, 34, 48, "#16111f")],
  mud: [
    box(200, 200, 400, 400, "#322925"),
    oval(120, 280, 110, 44, "#28211f"),
    oval(300, 110, 60, 26, "#3a302a"),
  ],
  flagstones: [
    box(200, 200, 400, 400, "#1b182c"),
    box(200, 100, 390, 190, "#282440"),
    box(200, 300, 390, 190, "#25213b"),
  ],
  well: [
    box(28, 58, 8, 56, "#96623c"),
    box(100, 58, 8, 56, "#96623c"),
    box(64, 28, 108, 18, "#6b42a3"),
    box(64, 98, 92, 36, "#6f7590"),
    oval(64, 80, 92, 26, "#9a9ab0"),
    oval(64, 80, 68, 16, "#3f8fc0"),
  ],
  bog: [
    oval(64, 88, 122, 58, "#4f6a3c"),
    oval(62, 88, 84, 34, "#6f9440"),
    box(22, 52, 4, 48, "#2f8f62", 8),
    box(104, 52, 4, 44, "#2f8f62", -8),
    oval(76, 84, 12, 12, "#a6e03c"),
  ],
  altar: [
    glow(64, 42, 96, 96, "#c39bff", 0.9),
    box(64, 94, 76, 48, "#6f7590"),
    box(64, 66, 104, 14, "#9a9ab0"),
    box(64, 80, 30, 42, "#6b42a3"),
    oval(64, 44, 22, 30, "#e6d6ff"),
  ],
  stakes: [
    box(64, 68, 20, 100, "#96623c", 20),
    box(64, 68, 20, 100, "#7a4f30", -20),
    box(64, 84, 116, 12, "#c9955a"),
  ],
  ossuary: [
    ...headstone(64, 122, 78, "#6f6a90"),
    box(64, 88, 50, 56, "#241f38"),
    oval(64, 100, 26, 26, "#f1ead8"),
  ],
} satisfies Record<string, Shape[]>;
