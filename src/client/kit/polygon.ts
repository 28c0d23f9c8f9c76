import { MODELS } from "../../content/models";
import { colorOf } from "./colors";
import { spawnOnStage } from "./stage";
import type { Point } from "./stage";

/** Corners in order, in world units. Its edges may not cross. */
export type Outline = Point[];

/** A flat shape of one colour. Its corners are written once; from then on it is only moved, scaled and turned. */
export class Polygon {
  private readonly transform: TransformComponent;
  private readonly renderer: PolygonRendererComponent;
  private isShown = true;
  private x = 0;
  private y = 0;
  private scaleX = 1;
  private scaleY = 1;
  private degrees = 0;
  private hex = "";
  private alpha = 1;

  constructor(
    private readonly entity: Entity,
    outline: Outline,
    order: number,
  ) {
    this.transform = entity.TransformComponent;
    this.renderer = entity.AddComponent(PolygonRendererComponent);
    this.renderer.OrderInLayer = order;
    for (const { x, y } of outline) this.renderer.Points.Add(new Vector2(x, y));
  }

  place(x: number, y: number, scaleX: number, scaleY: number, degrees: number): this {
    const { transform } = this;
    if (x !== this.x || y !== this.y) transform.Position = new Vector3(x, y, 0);
    if (scaleX !== this.scaleX || scaleY !== this.scaleY) transform.Scale = new Vector3(scaleX, scaleY, 1);
    if (degrees !== this.degrees) transform.ZRotation = degrees;
    this.x = x;
    this.y = y;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.degrees = degrees;
    return this;
  }

  tint(hex: string, alpha: number): void {
    if (hex === this.hex && alpha === this.alpha) return;
    this.hex = hex;
    this.alpha = alpha;
    this.renderer.Color = colorOf(hex, alpha);
  }

  show(isShown: boolean): this {
    if (isShown !== this.isShown) this.entity.Enable = isShown;
    this.isShown = isShown;
    return this;
  }
}

interface Pool {
  polygons: Polygon[];
  used: number;
}

/** The polygons of a SpriteLayer, with a pool for each outline. */
export class PolygonPools {
  private readonly pools = new LuaMap<Outline, Pool>();

  private readonly spares: Entity[] = [];
  private spawned = 0;

  /** It spawns up to `reserve` entities ahead of need, one a frame. */
  constructor(
    private readonly order: number,
    private readonly reserve: number,
  ) {}

  next(outline: Outline): Polygon {
    const pool = this.pools.get(outline) ?? { polygons: [], used: 0 };
    this.pools.set(outline, pool);
    if (pool.used === pool.polygons.length)
      pool.polygons.push(new Polygon(this.spares.pop() ?? this.spawn(), outline, this.order));
    pool.used++;
    return pool.polygons[pool.used - 1].show(true);
  }

  /** Hides those that this frame has not drawn, and frees all for the next. */
  end(): void {
    for (const [, pool] of this.pools) {
      for (let index = pool.used; index < pool.polygons.length; index++) pool.polygons[index].show(false);
      pool.used = 0;
    }
    if (this.spawned < this.reserve) this.spares.push(this.spawn());
  }

  private spawn(): Entity {
    this.spawned++;
    return spawnOnStage(MODELS.sprite);
  }
}
