import type { Shot, ShotLook } from "../actors";
import { addCue, type Point } from "../cues";
import { pointAlong } from "./geometry";
import { noMarks } from "./marks";
import { acquire } from "./pool";
import type { Arena } from "../state";
import { TICKS_PER_SECOND } from "../time";

const FRIENDLY_RADIUS = 0.15;

/** A plain shot of the hero's side, along the vector `x, y`. The caller sets its damage and whatever else it has. */
export function fire(
  arena: Arena,
  look: ShotLook,
  from: Point,
  x: number,
  y: number,
  speed: number,
  range: number,
): Shot {
  const shot = acquire(arena.shots);
  shot.look = look;
  shot.bornAt = arena.tick;
  shot.x = from.x;
  shot.y = from.y;
  shot.prevX = from.x;
  shot.prevY = from.y;
  shot.dirX = 1;
  shot.dirY = 0;
  pointAlong(shot, x, y);
  shot.aimX = shot.dirX;
  shot.aimY = shot.dirY;
  shot.radius = FRIENDLY_RADIUS;
  shot.speed = speed / TICKS_PER_SECOND;
  shot.rangeLeft = range;
  shot.damage = 0;
  shot.pierceLeft = 0;
  shot.marks = noMarks(shot.marks);
  shot.foe = undefined;
  shot.attack = "arrow";
  shot.dealer = "weapon";
  shot.shatter = undefined;
  shot.shooter = undefined;
  shot.shooterSerial = 0;
  shot.target = undefined;
  shot.targetSerial = 0;
  shot.turn = 0;
  shot.mostBend = 0;
  addCue(arena.cues, "shot", from, 0, look);
  return shot;
}
