import type { Directed } from "../../../arena/actors";
import type { Point } from "../../../arena/cues";
import { PALETTE } from "../../../content/palette";
import { KeptSprites } from "../../kit/kept-sprites";
import { glimpseOf, particlesOf } from "../../kit/particles";
import type { EffectLook, Particle } from "../../kit/particles";
import { SpriteLayer } from "../../kit/sprite-layer";
import { drawSector } from "./shapes";
import { isInSight, ORDER } from "./view";
import type { View } from "./view";

/** The ground that a minion's sweep has struck. */
interface Sweep extends Point, Directed {
  range: number;
  degrees: number;
  age: number;
}

/** Events have places of their own, so that the sparks of the blows that they deal do not push them out. */
const MOST = { sparks: 28, ofEvents: 36 };
/** Like a drawn animation, and a frame that repeats costs no call to the engine. */
const FRAMES_PER_SECOND = 30;
const SWEEP = { color: PALETTE.soul, seconds: 0.35, alpha: 0.4 };

/** In the old one's record, so that it takes over its sprite too. */
function replace(particles: Particle[], place: number, particle: Particle): void {
  particles[place] = Object.assign(particles[place] ?? {}, particle);
}

/** Sparks, puffs and blasts. Past the limit a new one takes the place of the oldest. */
export class Effects {
  private readonly layer = new SpriteLayer(ORDER.effects, 6, 6);
  private readonly sprites = new KeptSprites<Particle>(ORDER.effects, MOST.sparks + MOST.ofEvents);
  private sparks: Particle[] = [];
  private ofEvents: Particle[] = [];
  private sweeps: Sweep[] = [];
  private nextSpark = 0;
  private nextOfEvents = 0;

  constructor(private readonly view: View) {}

  add(look: EffectLook, x: number, y: number, size: number, degrees: number): void {
    if (!isInSight(this.view, x, y, size)) return;
    replace(this.sparks, this.nextSpark, { look, x, y, size, degrees, age: 0 });
    this.nextSpark = (this.nextSpark + 1) % MOST.sparks;
  }

  burst(looks: readonly EffectLook[], x: number, y: number, size: number): void {
    if (!isInSight(this.view, x, y, size)) return;
    for (const particle of particlesOf(looks, x, y, size)) {
      replace(this.ofEvents, this.nextOfEvents, particle);
      this.nextOfEvents = (this.nextOfEvents + 1) % MOST.ofEvents;
    }
  }

  addSweep({ x, y }: Point, { dirX, dirY }: Directed, range: number, degrees: number): void {
    if (isInSight(this.view, x, y, range)) this.sweeps.push({ x, y, dirX, dirY, range, degrees, age: 0 });
  }

  draw(delta: number): void {
    const { layer } = this;
    layer.begin();
    this.sprites.begin();
    this.drawParticles(this.ofEvents, delta);
    this.drawParticles(this.sparks, delta);
    this.sprites.end();
    while (this.sweeps.length > 0 && this.sweeps[0].age >= SWEEP.seconds) this.sweeps.shift();
    for (const sweep of this.sweeps) {
      const alpha = SWEEP.alpha * (1 - sweep.age / SWEEP.seconds);
      drawSector({ layer, color: SWEEP.color, alpha }, sweep, sweep.range, sweep.degrees);
      sweep.age += delta;
    }
    layer.end();
  }

  clear(): void {
    this.sparks = [];
    this.ofEvents = [];
    this.sweeps = [];
    this.nextSpark = 0;
    this.nextOfEvents = 0;
    this.layer.clear();
    this.sprites.clear();
  }

  private drawParticles(particles: readonly Particle[], delta: number): void {
    for (const particle of particles) {
      const { look, age } = particle;
      if (age >= look.seconds) continue;
      particle.age += delta;
      if (age < 0) continue;
      const { x, y, width, height, degrees, alpha } = glimpseOf(particle, FRAMES_PER_SECOND);
      this.sprites
        .of(particle)
        .turn(false, degrees)
        .draw(look.art, x, y, width, height)
        .tint(look.color, alpha);
    }
  }
}
