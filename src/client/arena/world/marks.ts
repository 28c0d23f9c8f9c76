import type { Body, Hazard } from "../../../arena/actors";
import { chargedCorpses, explosionRadius, isCharging } from "../../../arena/hero/explode";
import type { Arena } from "../../../arena/state";
import { HAZARD_COLORS } from "../../../content/arena/looks";
import { ART } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { SpriteLayer } from "../../kit/sprite-layer";
import { drawDisc, drawLane, drawRound, drawSector } from "./shapes";
import type { Ink } from "./shapes";
import { isInSight, ORDER, shownX, shownY } from "./view";
import type { View } from "./view";

const WARNING_ALPHA = 0.2;
const FILLING_ALPHA = 0.3;
const HARMFUL_ALPHA = 0.65;
const AURA_ALPHA = 0.06;

/** What is painted on the ground: telegraphs, harmful areas, auras and the reach of a charging Explode. */
export class Marks {
  private readonly ink: Ink = { layer: new SpriteLayer(ORDER.marks, 32, 64), color: PALETTE.white, alpha: 1 };

  draw(arena: Arena, view: View): void {
    const { hazards, minions } = arena;
    this.ink.layer.begin();
    for (let i = 0; i < minions.count; i++) {
      const minion = minions.items[i];
      const { aura, heals } = minion.stats;
      if (aura !== undefined) this.under(minion, view, aura.radius, PALETTE.violet, AURA_ALPHA);
      if (heals !== undefined) this.under(minion, view, heals.radius, PALETTE.soul, AURA_ALPHA);
    }
    if (isCharging(arena)) {
      const radius = explosionRadius(chargedCorpses(arena));
      this.under(arena.hero, view, radius, PALETTE.soul, 0.12);
      drawRound(this.inked(PALETTE.soul, 0.6), ART.ring, view.x, view.y, radius);
    }
    for (let i = 0; i < hazards.count; i++) this.drawHazard(hazards.items[i], view);
    this.ink.layer.end();
  }

  clear(): void {
    this.ink.layer.clear();
  }

  private inked(color: string, alpha: number): Ink {
    this.ink.color = color;
    this.ink.alpha = alpha;
    return this.ink;
  }

  private under(body: Body, view: View, radius: number, color: string, alpha: number): void {
    drawDisc(this.inked(color, alpha), shownX(body, view), shownY(body, view), radius);
  }

  /** A warning shows the whole area, and fills as the blow nears. */
  private drawHazard(hazard: Hazard, view: View): void {
    const { x, y, reach, bornAt, activeAt, growTicks } = hazard;
    if (!isInSight(view, x, y, reach + 1)) return;
    const color = HAZARD_COLORS[hazard.look];
    const age = view.now - activeAt;
    this.drawArea(this.inked(color, WARNING_ALPHA), hazard, reach);
    if (age < 0) {
      this.drawArea(
        this.inked(color, FILLING_ALPHA),
        hazard,
        (reach * (view.now - bornAt)) / (activeAt - bornAt),
      );
    } else {
      const harmful = growTicks > 0 ? reach * Math.min(1, (age + 1) / growTicks) : reach;
      this.drawArea(this.inked(color, HARMFUL_ALPHA + 0.1 * Math.sin(age)), hazard, harmful);
    }
    if (hazard.shape === "circle") drawRound(this.inked(color, 0.9), ART.ring, x, y, reach);
  }

  private drawArea(ink: Ink, hazard: Hazard, reach: number): void {
    if (hazard.shape === "circle") drawDisc(ink, hazard.x, hazard.y, reach);
    else if (hazard.shape === "lane") drawLane(ink, hazard, reach, hazard.breadth);
    else drawSector(ink, hazard, reach, hazard.breadth);
  }
}
