import { FIELD } from "../../content/arena/rules";
import { nextFraction, pick, type Random } from "../../core/random";
import type { Obstacle, Site } from "../actors";
import type { Point } from "../cues";
import { distanceBetween } from "./geometry";

/** The walled square and its round obstacles. */
export interface Field {
  halfSize: number;
  obstacles: Obstacle[];
  /** The obstacle of each plot, if it has one: a body can touch only that of the plot it stands in. */
  plots: LuaArray<Obstacle | undefined>;
  plotSize: number;
  /** Plots from the centre to a wall. */
  halfPlots: number;
}

/** No obstacle's centre is this near the hero's start. */
const OPEN_CENTRE = 6;

function plotOf(field: Field, x: number, y: number): number {
  const { plotSize, halfPlots } = field;
  return (
    (Math.floor(y / plotSize) + halfPlots) * (2 * halfPlots + 1) + Math.floor(x / plotSize) + halfPlots + 1
  );
}

function placeObstacle(field: Field, random: Random, column: number, row: number, site?: Site): void {
  const radius = pick(random, FIELD.obstacleRadii);
  const play = field.plotSize - 2 * (radius + FIELD.clearance);
  const x = (column + 0.5) * field.plotSize + (nextFraction(random) - 0.5) * play;
  const y = (row + 0.5) * field.plotSize + (nextFraction(random) - 0.5) * play;
  const gapToWall = field.halfSize - Math.max(Math.abs(x), Math.abs(y)) - radius;
  if (gapToWall < 2 * FIELD.clearance || x * x + y * y < OPEN_CENTRE * OPEN_CENTRE) return;
  const obstacle = { x, y, radius };
  if (site !== undefined && distanceBetween(site, obstacle) < site.landmark.radius + radius) return;
  field.obstacles.push(obstacle);
  field.plots[plotOf(field, x, y)] = obstacle;
}

export function createField(random: Random, site?: Site): Field {
  const { halfSize, plotSize } = FIELD;
  const halfPlots = Math.ceil(halfSize / plotSize);
  const field: Field = { halfSize, obstacles: [], plots: {}, plotSize, halfPlots };
  for (let row = -halfPlots; row < halfPlots; row++) {
    for (let column = -halfPlots; column < halfPlots; column++) {
      if (nextFraction(random) < FIELD.obstacleChance) placeObstacle(field, random, column, row, site);
    }
  }
  return field;
}

export function keepInside(field: Field, body: Point, radius: number): void {
  const limit = field.halfSize - radius;
  const { x, y } = body;
  if (x > limit) body.x = limit;
  else if (x < -limit) body.x = -limit;
  if (y > limit) body.y = limit;
  else if (y < -limit) body.y = -limit;
}

/**
 * Puts a body back out of walls and obstacles, which leaves it the part of its step that runs along them.
 * With `glide`, that share of the blocked part is turned sideways too, so that nobody stays stuck head-on.
 */
export function slide(field: Field, body: Point, radius: number, glide: number): void {
  keepInside(field, body, radius);
  const { x, y } = body;
  const obstacle = field.plots[plotOf(field, x, y)];
  if (obstacle === undefined) return;
  const dx = x - obstacle.x;
  const dy = y - obstacle.y;
  const gap = obstacle.radius + radius;
  const squared = dx * dx + dy * dy;
  if (squared >= gap * gap) return;
  const distance = Math.sqrt(squared);
  const outX = distance > 0 ? dx / distance : 1;
  const outY = distance > 0 ? dy / distance : 0;
  const sideways = (gap - distance) * glide;
  body.x = obstacle.x + outX * gap - outY * sideways;
  body.y = obstacle.y + outY * gap + outX * sideways;
}

/** Whether a point lies in an obstacle or beyond a wall. */
export function isSolid(field: Field, x: number, y: number): boolean {
  if (Math.abs(x) > field.halfSize || Math.abs(y) > field.halfSize) return true;
  const obstacle = field.plots[plotOf(field, x, y)];
  if (obstacle === undefined) return false;
  const dx = x - obstacle.x;
  const dy = y - obstacle.y;
  return dx * dx + dy * dy < obstacle.radius * obstacle.radius;
}
