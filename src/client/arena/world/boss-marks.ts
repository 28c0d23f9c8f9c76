// What a boss is about to do, and what shields it, told by shape as well as by colour.
import type { Foe } from "../../../arena/actors";
import { phaseOf } from "../../../arena/foes/foe-powers";
import { isImmune } from "../../../arena/harm";
import type { Arena } from "../../../arena/state";
import { ATTACKS } from "../../../content/arena/attacks";
import { ART } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { SpriteLayer } from "../../kit/sprite-layer";
import { LIFT, SIZE_PER_RADIUS } from "./figures";
import { drawLane, drawRound } from "./shapes";
import type { Ink } from "./shapes";
import { ORDER, shownX, shownY } from "./view";
import type { View } from "./view";

/** World units. A homing shot soon leaves its line, so only its start is marked. */
const HOMING_LINE = 4;
const TETHER_WIDTH = 0.12;
const BADGE_SIZE = { boss: 1.1, warden: 0.7 };

export class BossMarks {
  private readonly ground = new SpriteLayer(ORDER.marks, 8, 8);
  private readonly badges = new SpriteLayer(ORDER.gauges, 3);

  draw(arena: Arena, view: View): void {
    this.ground.begin();
    this.badges.begin();
    for (const boss of arena.bosses) {
      const weakens = phaseOf(boss)?.weakens;
      if (weakens !== undefined) this.ring(boss, view, weakens.radius, this.ink(PALETTE.gold, 0.2));
      if (isImmune(arena, boss) || arena.tick < boss.extra.guardUntil)
        this.shield(boss, view, BADGE_SIZE.boss);
      if (boss.extra.warded || boss.stats.sheds !== undefined) this.drawWardens(arena, boss, view);
      if (boss.act === "windUp") this.drawVolley(boss, view);
    }
    this.ground.end();
    this.badges.end();
  }

  clear(): void {
    this.ground.clear();
    this.badges.clear();
  }

  private ink(color: string, alpha: number): Ink {
    return { layer: this.ground, color, alpha };
  }

  private ring(foe: Foe, view: View, radius: number, ink: Ink): void {
    drawRound(ink, ART.ring, shownX(foe, view), shownY(foe, view), radius);
  }

  /** Never a filled disc: that is how harmful ground looks. */
  private shield(foe: Foe, view: View, size: number): void {
    const top = shownY(foe, view) + foe.radius * SIZE_PER_RADIUS * (0.5 + LIFT);
    this.ring(foe, view, 2 * foe.radius, this.ink(PALETTE.frost, 0.9));
    this.badges.next().draw(ART.shield, shownX(foe, view), top + size / 2, size, size);
  }

  private drawWardens({ foes }: Arena, boss: Foe, view: View): void {
    const [x, y] = [shownX(boss, view), shownY(boss, view)];
    for (let i = 0; i < foes.count; i++) {
      const warden = foes.items[i];
      if (warden.extra.master !== boss) continue;
      const [dirX, dirY] = [shownX(warden, view) - x, shownY(warden, view) - y];
      const length = Math.sqrt(dirX * dirX + dirY * dirY);
      const tether = { x, y, dirX: dirX / length, dirY: dirY / length };
      if (length > 0) drawLane(this.ink(PALETTE.frost, 0.7), tether, length, TETHER_WIDTH);
      if (boss.extra.warded) this.shield(warden, view, BADGE_SIZE.warden);
    }
  }

  /** A volley is aimed as it leaves, so its lines follow the hero, who is at the centre of the view. */
  private drawVolley(boss: Foe, view: View): void {
    const volley = ATTACKS[boss.extra.using];
    if (volley.kind !== "volley") return;
    const { count, degrees, radius, range, turnDegrees } = volley;
    const [x, y] = [shownX(boss, view), shownY(boss, view)];
    const length = turnDegrees > 0 ? HOMING_LINE : range;
    for (let i = 0; i < count; i++) {
      const aside = count > 1 ? degrees * (i / (count - 1) - 0.5) : 0;
      const angle = Math.atan2(view.y - y, view.x - x) + math.rad(aside);
      const line = { x, y, dirX: Math.cos(angle), dirY: Math.sin(angle) };
      drawLane(this.ink(PALETTE.blood, 0.4), line, length, 2 * radius);
    }
  }
}
