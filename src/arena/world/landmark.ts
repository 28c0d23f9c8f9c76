import { type Ground, GROUND_RULES, type Landmark } from "../../content/arena/grounds";
import { pick, type Random } from "../../core/random";
import type { Point } from "../cues";
import type { Site } from "../actors";
import type { Arena } from "../state";
import { distanceBetween } from "./geometry";

export function placeSite(ground: Ground | undefined, random: Random): Site | undefined {
  if (ground === undefined) return undefined;
  const { x, y } = GROUND_RULES.landmark;
  return { x: pick(random, [-x, x]), y: pick(random, [-y, y]), landmark: ground.landmark, offered: 0 };
}

/** The landmark, if a point is within its reach. */
export function landmarkAt({ site }: Arena, at: Point): Landmark | undefined {
  return site !== undefined && distanceBetween(site, at) <= site.landmark.radius ? site.landmark : undefined;
}
