import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import type { EffectLook } from "../kit/particles";
import type { PopupLook } from "./popups";

export const POPUPS = {
  hit: { color: PALETTE.white, fontSize: 26, seconds: 0.6 },
  critical: { color: PALETTE.gold, fontSize: 38, seconds: 0.8 },
  immune: { color: PALETTE.frost, fontSize: 24, seconds: 0.6 },
  wound: { color: PALETTE.blood, fontSize: 40, seconds: 0.9, height: 1.3 },
  gain: { color: PALETTE.soul, fontSize: 30, seconds: 1.2, height: -1.9 },
  sealed: { color: PALETTE.gold, fontSize: 44, seconds: 1.2, height: 2 },
  refined: { color: PALETTE.violet, fontSize: 44, seconds: 1.4, height: 2 },
  warning: { color: PALETTE.gold, fontSize: 30, seconds: 1.2, height: -1.9 },
} satisfies Record<string, PopupLook>;

export const EFFECTS = {
  spark: { art: ART.spark, color: PALETTE.white, seconds: 0.18, from: 0.5, to: 1 },
  puff: { art: ART.glow, color: PALETTE.bone, seconds: 0.35, from: 0.5, to: 1 },
  bones: { art: ART.bone, color: PALETTE.white, seconds: 0.6, from: 1, to: 0.5 },
  soulGlow: { art: ART.glow, color: PALETTE.soul, seconds: 0.5, from: 0.4, to: 1, alpha: 0.7 },
  soulRing: { art: ART.ring, color: PALETTE.soul, seconds: 0.45, from: 0.2, to: 1 },
  roar: { art: ART.ring, color: PALETTE.gold, seconds: 0.7, from: 0.1, to: 1 },
  shield: { art: ART.ring, color: PALETTE.frost, seconds: 0.25, from: 0.95, to: 1 },
  cloud: { art: ART.glow, color: "#8fd44a", seconds: 1.5, from: 0.9, to: 1, alpha: 0.7 },
  slam: { art: ART.ring, color: PALETTE.bone, seconds: 0.3, from: 0.4, to: 1 },
  blast: { art: ART.explosion, color: PALETTE.white, seconds: 0.4, from: 0.4, to: 1, alpha: 0.8 },
} satisfies Record<string, EffectLook>;
