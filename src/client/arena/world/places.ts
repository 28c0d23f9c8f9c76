import type { Remains } from "../../../arena/actors";
import type { Point } from "../../../arena/cues";
import type { Site } from "../../../arena/actors";
import type { Arena, OmenCircle } from "../../../arena/state";
import { ticksOf } from "../../../arena/time";
import { OMEN_RULES, OMENS } from "../../../content/arena/omens";
import { BOSSES } from "../../../content/arena/rules";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { foeArt, foeTint } from "../../kit/foe-look";
import { SpriteLayer } from "../../kit/sprite-layer";
import { drawDisc, drawRound } from "./shapes";
import type { Ink } from "./shapes";
import { isInSight, ORDER } from "./view";
import type { View } from "./view";

const SIZES = { landmark: 2.6, omen: 1.4, remains: 2 };
const LYING_DEGREES = 90;

/** Where it pays to stand: the landmark, a rest's circles and a fallen body. Unlike harmful ground, each holds a picture. */
export class Places {
  private readonly ink: Ink = { layer: new SpriteLayer(ORDER.marks, 8, 4), color: PALETTE.white, alpha: 1 };
  private readonly pictures = new SpriteLayer(ORDER.pickups, 8);

  draw({ site, circles, remains }: Arena, view: View): void {
    this.ink.layer.begin();
    this.pictures.begin();
    if (site !== undefined && isInSight(view, site.x, site.y, site.landmark.radius)) this.drawSite(site);
    for (const circle of circles) this.drawCircle(circle);
    for (const each of remains) this.drawRemains(each, view);
    this.ink.layer.end();
    this.pictures.end();
  }

  clear(): void {
    this.ink.layer.clear();
    this.pictures.clear();
  }

  /** A rim, filled from the centre by `share`. */
  private dial({ x, y }: Point, radius: number, color: string, share: number): void {
    const { ink } = this;
    ink.color = color;
    ink.alpha = 0.16;
    if (share > 0) drawDisc(ink, x, y, radius * Math.min(1, share));
    ink.alpha = 0.5;
    drawRound(ink, ART.ring, x, y, radius);
  }

  private picture(art: Art, { x, y }: Point, size: number, tint: string, degrees: number = 0): void {
    this.pictures.next().draw(art, x, y, size, size).rotate(degrees).tint(tint, 1);
  }

  private drawSite(site: Site): void {
    const { art, tint, radius, offering } = site.landmark;
    this.dial(site, radius, tint, offering === undefined ? 1 : site.offered / offering);
    this.pictures.scenery(ART[art], site.x, site.y, SIZES.landmark, SIZES.landmark);
  }

  private drawCircle(circle: OmenCircle): void {
    const { radius, seconds } = OMEN_RULES.circles;
    this.dial(circle, radius, PALETTE.soul, circle.chosen ? 1 : circle.stood / ticksOf(seconds));
    this.picture(ART[circle.chosen ? "check" : OMENS[circle.omen].icon], circle, SIZES.omen, PALETTE.white);
  }

  private drawRemains(remains: Remains, view: View): void {
    const { id, fellAt, risesAt } = remains;
    this.dial(remains, BOSSES.remains.radius, PALETTE.soul, (view.now - fellAt) / (risesAt - fellAt));
    this.picture(foeArt(id), remains, SIZES.remains, foeTint(id), LYING_DEGREES);
  }
}
