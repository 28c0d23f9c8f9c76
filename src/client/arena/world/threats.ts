import type { Foe } from "../../../arena/actors";
import type { Point } from "../../../arena/cues";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { SpriteLayer } from "../../kit/sprite-layer";
import { degreesOf, isInSight, ORDER } from "./view";
import type { View } from "./view";

const MOST_ARROWS = 12;
/** An enemy that keeps its distance to shoot is pointed at from this far beyond the edge, and a boss from anywhere. */
const WARNING_DISTANCE = 3;
const INSET = 0.6;
/** Canvas units at the top of the screen, where the HUD would cover an arrow. */
const HUD_HEIGHT = 150;
const BADGE_SIZE = 0.7;
const SIZES = { boss: 1, other: 0.6 };

/** Arrows on the edge of the screen, towards what can strike from beyond it. */
export class Threats {
  private readonly layer = new SpriteLayer(ORDER.gauges, MOST_ARROWS + 1);
  private readonly badges = new SpriteLayer(ORDER.gauges, 2);
  private count = 0;

  begin(): void {
    this.count = 0;
    this.layer.begin();
    this.badges.begin();
  }

  /** For an enemy that is out of sight. */
  consider(foe: Foe, view: View): void {
    if (foe.stats.rank === "boss" || foe.extra.captain)
      this.pointAt(foe, view, SIZES.boss, PALETTE.gold, ART.crown);
    else if (this.count < MOST_ARROWS && isNearShooter(foe, view)) {
      this.count++;
      this.pointAt(foe, view, SIZES.other, PALETTE.blood);
    }
  }

  /** For a place that the hero should reach. */
  leadTo(place: Point, view: View): void {
    if (!isInSight(view, place.x, place.y, 0))
      this.pointAt(place, view, SIZES.other, PALETTE.soul, ART.corpse);
  }

  end(): void {
    this.layer.end();
    this.badges.end();
  }

  clear(): void {
    this.layer.clear();
    this.badges.clear();
  }

  /** A `badge` behind the arrow tells what it points at, so that its colour need not. */
  private pointAt(at: Point, view: View, size: number, color: string, badge?: Art): void {
    const dx = at.x - view.x;
    const dy = at.y - view.y;
    const beyond = Math.max(
      Math.abs(dx) / (view.halfWidth - INSET),
      Math.abs(dy) / (view.halfHeight - INSET - (dy > 0 ? HUD_HEIGHT / view.canvasPerUnit : 0)),
    );
    const [x, y] = [view.x + dx / beyond, view.y + dy / beyond];
    this.layer.next().rotate(degreesOf(dx, dy)).draw(ART.arrowHead, x, y, size, size).tint(color, 0.9);
    if (badge === undefined) return;
    const back = size / Math.sqrt(dx * dx + dy * dy);
    this.badges.next().draw(badge, x - dx * back, y - dy * back, BADGE_SIZE, BADGE_SIZE);
  }
}

function isNearShooter({ stats, x, y }: Foe, view: View): boolean {
  return (stats.keeps?.nearest ?? 0) > 0 && isInSight(view, x, y, WARNING_DISTANCE);
}
