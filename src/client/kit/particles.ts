// Short-lived pictures: sparks, rings, flying bones. The card table and the arena draw the same ones, in their own units.
import type { Art } from "../../content/art";
import { easeOut, mix } from "./motion";

/** A picture that grows from one size to another while it fades. Lengths are shares of the size that it is given. */
export interface EffectLook {
  art: Art;
  color: string;
  seconds: number;
  from: number;
  to: number;
  /** Below 1 for what is large, so that no danger hides under it. */
  alpha?: number;
  /** Its height over its width. */
  tall?: number;
  /** How far above its place it starts, and how far it climbs. */
  lift?: number;
  climb?: number;
  delay?: number;
  /** So many fly apart by `fling`, or gather from that far if it is negative, and turn by `spin` degrees. */
  scatter?: { count: number; fling: number; spin: number };
}

export interface Particle {
  look: EffectLook;
  x: number;
  y: number;
  size: number;
  degrees: number;
  /** Negative while it waits. */
  age: number;
}

/** A particle as it is in this frame. */
export interface Glimpse {
  x: number;
  y: number;
  width: number;
  height: number;
  degrees: number;
  alpha: number;
}

/** Breaks up the even spacing of what scatters. */
const RAGGED = [1, 0.7, 0.88];
const FIRST_DEGREES = 20;

export function particlesOf(looks: readonly EffectLook[], x: number, y: number, size: number): Particle[] {
  const particles: Particle[] = [];
  for (const look of looks) {
    const count = look.scatter?.count ?? 1;
    for (let index = 0; index < count; index++) {
      const degrees = look.scatter === undefined ? 0 : FIRST_DEGREES + (360 * index) / count;
      const age = -(look.delay ?? 0);
      particles.push({ look, x, y, size: size * RAGGED[index % RAGGED.length], degrees, age });
    }
  }
  return particles;
}

const glimpse: Glimpse = { x: 0, y: 0, width: 0, height: 0, degrees: 0, alpha: 0 };

/** It changes `rate` times a second. The record is used again by the next call. */
export function glimpseOf({ look, x, y, size, degrees, age }: Particle, rate: number): Readonly<Glimpse> {
  const progress = Math.floor(age * rate) / rate / look.seconds;
  const eased = easeOut(progress);
  const { scatter } = look;
  glimpse.x = x;
  glimpse.y = y + size * ((look.lift ?? 0) + (look.climb ?? 0) * eased);
  glimpse.width = size * mix(look.from, look.to, eased);
  glimpse.height = glimpse.width * (look.tall ?? 1);
  glimpse.degrees = degrees;
  glimpse.alpha = (look.alpha ?? 1) * (1 - progress * progress);
  if (scatter === undefined) return glimpse;
  const distance = size * scatter.fling * (scatter.fling < 0 ? progress * progress - 1 : eased);
  glimpse.x += distance * Math.cos(math.rad(degrees));
  glimpse.y += distance * Math.sin(math.rad(degrees));
  glimpse.degrees += scatter.spin * progress;
  return glimpse;
}
