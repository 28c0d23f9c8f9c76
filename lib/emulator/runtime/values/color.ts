import { type Callback, clamp, type Fields, single } from "../core/lua";
import { emulate } from "../objects/emulation";
import { tolerate } from "../scripting/leniency";
import { addOperators, LERP_METHODS, refuseExtra } from "./vectors";

export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}

const NAMED: Record<string, number[]> = {
  black: [0, 0, 0, 1],
  blue: [0, 0, 1, 1],
  clear: [0, 0, 0, 0],
  cyan: [0, 1, 1, 1],
  gray: [0.5, 0.5, 0.5, 1],
  green: [0, 1, 0, 1],
  magenta: [1, 0, 1, 1],
  red: [1, 0, 0, 1],
  white: [1, 1, 1, 1],
  yellow: [1, 235 / 255, 4 / 255, 1],
};

export function color(r: number, g: number, b: number, a: number = 1): Color {
  return setmetatable({ r: single(r), g: single(g), b: single(b), a: single(a) }, COLOR);
}

function fromHexCode(code: string): Color {
  const [digits] = string.match(code, "^#(%x+)$");
  if (digits?.length !== 6 && digits?.length !== 8) {
    tolerate("colour", `Color.FromHexCode needs #RRGGBB or #RRGGBBAA, not ${code}.`);
    return color(1, 1, 1, 1);
  }
  const channel = (index: number): number =>
    (tonumber(digits.slice(index * 2, index * 2 + 2), 16) ?? 255) / 255;
  return color(channel(0), channel(1), channel(2), channel(3));
}

function byte(channel: number): number {
  return math.floor(clamp(channel, 0, 1) * 255 + 0.5);
}

/** `#rrggbb`. */
export function hexOf({ r, g, b }: Color): string {
  return string.format("#%02x%02x%02x", byte(r), byte(g), byte(b));
}

const staticGetters: Record<string, Callback> = {};
for (const [name, [r, g, b, a]] of pairs(NAMED)) staticGetters[name] = () => color(r, g, b, a);

emulate("Color", {
  fields: ["r", "g", "b", "a"],
  fastPaths: {
    call: (_type, r, g, b, a, extra) => (extra === undefined ? color(r, g, b, a) : refuseExtra("Color", 4)),
    overwrite: (target, source) => {
      target.r = single(source.r);
      target.g = single(source.g);
      target.b = single(source.b);
      target.a = single(source.a);
    },
  },
  staticGetters,
  statics: {
    FromHexCode: fromHexCode,
    FromRGBAInt: (packed) => fromHexCode(string.format("#%08x", packed & 0xffffffff)),
  },
  methods: {
    ...LERP_METHODS,
    Grayscale: ({ r, g, b }: Color) => single(0.299 * r + 0.587 * g + 0.114 * b),
    ToRGBAInt: (value: Color) =>
      tonumber(`${hexOf(value).slice(1)}${string.format("%02x", byte(value.a))}`, 16),
  },
});

const COLOR: Fields = addOperators("Color");
