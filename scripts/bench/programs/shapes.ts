// Classes: inheritance, a static counter and small value objects.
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
  length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }
}
abstract class Shape {
  static made = 0;
  constructor(public centre: Vector) {
    Shape.made++;
  }
  abstract area(): number;
  move(by: Vector): void {
    this.centre = this.centre.plus(by);
  }
}
class Box extends Shape {
  constructor(
    centre: Vector,
    private width: number,
    private height: number,
  ) {
    super(centre);
  }
  area(): number {
    return this.width * this.height;
  }
}
class Disc extends Shape {
  constructor(
    centre: Vector,
    private radius: number,
  ) {
    super(centre);
  }
  area(): number {
    return 3 * this.radius ** 2;
  }
}
export function run(): number {
  Shape.made = 0;
  const shapes: Shape[] = [];
  for (let i = 0; i < 300; i++)
    shapes.push(i % 2 === 0 ? new Box(new Vector(i, 1), i % 7, 3) : new Disc(new Vector(2, i), i % 5));
  const wind = new Vector(1, 2);
  let total = 0;
  for (let step = 0; step < 30; step++)
    for (const shape of shapes) {
      shape.move(wind.times(step % 3));
      total += shape.area() + Math.floor(shape.centre.length());
    }
  return total + Shape.made;
}
