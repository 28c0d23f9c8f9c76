// Classes and methods: small vectors, inheritance and virtual calls.
class Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  plus(other: Vector): Vector {
    return new Vector(this.x + other.x, this.y + other.y);
  }

  times(factor: number): Vector {
    return new Vector(this.x * factor, this.y * factor);
  }
}

class Particle {
  bounces = 0;

  constructor(
    public position: Vector,
    public velocity: Vector,
  ) {}

  update(seconds: number): void {
    this.position = this.position.plus(this.velocity.times(seconds));
    if (Math.abs(this.position.x) > 50) {
      this.velocity = new Vector(-this.velocity.x, this.velocity.y);
      this.bounces++;
    }
  }

  score(): number {
    return this.bounces;
  }
}

class HeavyParticle extends Particle {
  override score(): number {
    return super.score() * 2 + Math.floor(this.position.y);
  }
}

export function run(): number {
  const particles: Particle[] = [];
  for (let i = 0; i < 200; i++) {
    const [position, velocity] = [new Vector(i % 40, i % 7), new Vector((i % 13) * 4 - 20, i % 5)];
    particles.push(i % 3 === 0 ? new HeavyParticle(position, velocity) : new Particle(position, velocity));
  }
  let total = 0;
  for (let frame = 0; frame < 80; frame++) {
    for (const particle of particles) {
      particle.update(0.25);
      total += particle.score();
    }
  }
  return total;
}
