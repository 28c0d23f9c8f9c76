// What flies about: rising numbers, sparks and blasts, and cards on their way out of the hand.
import type { CardKey } from "../../cards/types";
import { CardFace } from "../cards/card-face";
import type { CardUi } from "../cards/card-face";
import { Rows } from "../kit/controls";
import { easeOut, mix, Timeline } from "../kit/motion";
import { glimpseOf, particlesOf } from "../kit/particles";
import type { EffectLook, Particle } from "../kit/particles";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import type { Pose } from "./hand-view";

const POPUP = { seconds: 1, rise: 90, lineHeight: 48, sharedFor: 0.35 };
/** The side of the layout's blast, which every particle is a copy of. */
const BLAST_SIDE = 280;
const MOST_PARTICLES = 48;
const FRAMES_PER_SECOND = 60;

/** Lends out copies of a template, and clones one only when all are in use. */
class Pool<Row extends Widget = Widget> {
  private readonly rows: Rows<Row>;
  private readonly lent: boolean[] = [];

  constructor(template: Row, prepare?: (row: Row, index: number) => void) {
    this.rows = new Rows(template, prepare);
  }

  lend(
    timeline: Timeline,
    seconds: number,
    animate: (row: Row, progress: number, index: number) => void,
  ): void {
    const free = this.lent.indexOf(false);
    const index = free < 0 ? this.lent.length : free;
    const row = this.rows.at(index).show(true);
    this.lent[index] = true;
    timeline.play(
      seconds,
      (progress) => animate(row, progress, index),
      () => this.takeBack(index),
    );
  }

  takeAllBack(): void {
    this.lent.forEach((_isLent, index) => this.takeBack(index));
  }

  private takeBack(index: number): void {
    this.lent[index] = false;
    this.rows.at(index).show(false);
  }
}

export class Flourishes {
  private readonly timeline = new Timeline();
  private readonly ghostFaces: CardFace[] = [];
  private readonly popups: Pool;
  private readonly blasts: Rows;
  private particles: Particle[] = [];
  private readonly ghosts: Pool<CardUi>;
  /** Where popups have just appeared, so that the next one there starts a line lower. */
  private recent: number[] = [];

  constructor(root: Ui["Fight"]) {
    this.popups = new Pool(root.Popups.Popup);
    this.blasts = new Rows(root.Effects.Blast);
    this.ghosts = new Pool(root.Effects.Ghost, (ghost) => {
      this.ghostFaces.push(new CardFace(ghost));
      ghost.entity.SpriteGUIRendererComponent.RaycastTarget = false;
    });
  }

  popup(words: string, at: Point, color: string, fontSize: number = 34): void {
    const y = at.y - (this.recent.filter((x) => x === at.x).length % 4) * POPUP.lineHeight;
    this.recent.push(at.x);
    this.timeline.after(POPUP.sharedFor, () => this.recent.shift());
    this.popups.lend(this.timeline, POPUP.seconds, (popup, progress) => {
      popup
        .text(words)
        .fontSize(fontSize)
        .textColor(color)
        .opacity(Math.min(1, 3 - 3 * progress));
      popup.move(at.x, y + POPUP.rise * easeOut(progress)).scale(mix(1.4, 1, Math.min(1, progress * 6)));
    });
  }

  burst(looks: readonly EffectLook[], { x, y }: Point, size: number): void {
    if (this.particles.length < MOST_PARTICLES) this.particles.push(...particlesOf(looks, x, y, size));
  }

  /** A card flies from the hand, shrinking and fading. */
  cast(key: CardKey, from: Pose, to: Point): void {
    const { x, y, angle, scale } = from;
    this.ghosts.lend(this.timeline, 0.38, (ghost, progress, index) => {
      const flown = easeOut(progress);
      this.ghostFaces[index].draw(key);
      ghost.move(mix(x, to.x, flown), mix(y, to.y, flown)).rotate(mix(angle, 0, flown));
      ghost.scale(mix(scale, 0.35, progress)).opacity(Math.min(1, 2 - 2 * progress));
    });
  }

  update(delta: number): void {
    this.timeline.update(delta);
    this.particles = this.particles.filter(({ look, age }) => age < look.seconds);
    this.blasts.draw(this.particles, (blast, particle) => {
      const { x, y, width, height, degrees, alpha } = glimpseOf(particle, FRAMES_PER_SECOND);
      blast.image(particle.look.art).tint(particle.look.color, particle.age < 0 ? 0 : alpha);
      blast.move(x, y).rotate(degrees);
      blast.scale(width / BLAST_SIDE, height / BLAST_SIDE);
      particle.age += delta;
    });
  }

  clear(): void {
    this.timeline.clear();
    this.recent = [];
    this.particles = [];
    this.update(0);
    for (const pool of [this.popups, this.ghosts]) pool.takeAllBack();
  }
}
