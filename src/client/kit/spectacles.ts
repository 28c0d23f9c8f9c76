import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import type { EffectLook } from "./particles";

const { soul, violet, white, bone, gold, frost } = PALETTE;

function sparks(color: string, count: number, fling: number): EffectLook {
  return { art: ART.spark, color, seconds: 0.55, from: 0.4, to: 0.2, scatter: { count, fling, spin: 90 } };
}

function bones(count: number, fling: number, size: number): EffectLook {
  const scatter = { count, fling, spin: 320 };
  return { art: ART.bone, color: white, seconds: 0.7, from: size, to: size, scatter };
}

function beam(color: string, size: number): EffectLook {
  return { art: ART.glow, color, seconds: 0.7, from: size, to: 0.6 * size, tall: 3, lift: 0.2, climb: 0.5 };
}

/** A ring that lies on the ground at a creature's feet. */
function circle(color: string, size: number): EffectLook {
  return { art: ART.ring, color, seconds: 0.6, from: 0.3, to: size, tall: 0.35, lift: -0.45 };
}

/** What makes an event of something. Each is given a creature's middle and height, or a blast's centre and width. */
export const SPECTACLES = {
  wound: [
    { art: ART.spark, color: white, seconds: 0.2, from: 0.4, to: 0.75 },
    { art: ART.slash, color: white, seconds: 0.25, from: 0.7, to: 1, alpha: 0.85 },
  ],
  parry: [
    { art: ART.ring, color: frost, seconds: 0.3, from: 0.7, to: 1.1 },
    { art: ART.shield, color: white, seconds: 0.4, from: 0.35, to: 0.55 },
  ],
  mend: [{ art: ART.heal, color: white, seconds: 0.6, from: 0.15, to: 0.35, climb: 0.5 }, circle(soul, 1.1)],
  crumble: [{ art: ART.glow, color: bone, seconds: 0.4, from: 0.6, to: 1.3, alpha: 0.6 }, bones(3, 0.7, 0.3)],
  raising: [
    beam(soul, 1.3),
    circle(soul, 1.6),
    { art: ART.raise, color: white, seconds: 0.45, from: 0.5, to: 0.9, lift: -0.25, climb: 0.2 },
    sparks(soul, 3, 0.8),
  ],
  brewing: [
    { art: ART.ring, color: violet, seconds: 0.7, from: 3, to: 0.5 },
    { art: ART.refine, color: white, seconds: 1, from: 0.6, to: 1.1, lift: 0.9 },
    sparks(violet, 8, -1.8),
  ],
  refining: [
    beam(violet, 2),
    circle(violet, 2.8),
    { art: ART.ring, color: gold, seconds: 0.5, from: 0.4, to: 2.6, delay: 0.08 },
    sparks(gold, 8, 1.6),
  ],
  exploding: [
    { art: ART.glow, color: soul, seconds: 0.55, from: 0.6, to: 1.6, alpha: 0.7 },
    { art: ART.explosion, color: white, seconds: 0.45, from: 0.3, to: 0.8, alpha: 0.9 },
    { art: ART.ring, color: soul, seconds: 0.45, from: 0.2, to: 1 },
    bones(6, 0.7, 0.15),
  ],
} satisfies Record<string, EffectLook[]>;
