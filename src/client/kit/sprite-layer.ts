import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { MODELS } from "../../content/models";
import { PALETTE } from "../../content/palette";
import { fitOf } from "./picture-fit";
import { PolygonPools } from "./polygon";
import type { Outline, Polygon } from "./polygon";
import { DEPTH_PER_UNIT, Sprite } from "./sprite";
import { spawnOnStage, stageRoot } from "./stage";

/** Keeps the shapes of one picture in their order, and together. */
const DEPTH_PER_SHAPE = 0.00002;

/**
 * A pool of sprites redrawn from state every frame: `begin`, `next` for each thing, `end`. What a frame does not draw
 * is hidden, so no sprite outlives its cause, and a warm pool never spawns or destroys.
 */
export class SpriteLayer {
  private sprites: Sprite[] = [];
  private polygons: PolygonPools;
  private root?: Entity;
  private used = 0;
  private usedLastFrame = 0;

  /** Higher orders draw on top; the stage itself uses 0 and 1. The pool warms up to `reserve`, one sprite a frame. */
  constructor(
    private readonly order: number,
    private readonly reserve: number = 0,
    private readonly polygonReserve: number = 0,
  ) {
    this.polygons = new PolygonPools(order, polygonReserve);
  }

  begin(): void {
    const root = stageRoot();
    this.usedLastFrame = this.used;
    this.used = 0;
    if (root === this.root) return;
    this.root = root;
    this.sprites = [];
    this.polygons = new PolygonPools(this.order, this.polygonReserve);
    this.usedLastFrame = 0;
  }

  next(): Sprite {
    if (this.used === this.sprites.length) this.grow();
    this.used++;
    return this.sprites[this.used - 1];
  }

  polygon(outline: Outline): Polygon {
    return this.polygons.next(outline);
  }

  /** Draws scenery, which is one sprite, or several where it is built from shapes. */
  scenery(art: Art, x: number, y: number, width: number, height: number, alpha: number = 1): void {
    const { shapes } = fitOf(art);
    if (shapes === undefined) {
      this.next().draw(art, x, y, width, height).rotate(0).tint(PALETTE.white, alpha);
      return;
    }
    const [boxWidth, boxHeight] = art.makeshift?.box ?? [art.width, art.height];
    const [across, up] = [width / boxWidth, height / boxHeight];
    const [left, top] = [x - width / 2, y + height / 2];
    let depth = y * DEPTH_PER_UNIT;
    for (const shape of shapes) {
      depth -= DEPTH_PER_SHAPE;
      this.next()
        .drawAtDepth(
          ART[shape.art],
          left + shape.x * across,
          top - shape.y * up,
          shape.width * across,
          shape.height * up,
          depth,
        )
        .rotate(shape.degrees ?? 0)
        .tint(shape.color, alpha * (shape.alpha ?? 1));
    }
  }

  end(): void {
    for (let index = this.used; index < this.usedLastFrame; index++) this.sprites[index].hide();
    this.polygons.end();
    this.warm();
  }

  /** For a frame in which the layer is left as it is. */
  warm(): void {
    if (this.sprites.length < this.reserve) this.grow().hide();
  }

  clear(): void {
    this.begin();
    this.end();
  }

  private grow(): Sprite {
    const sprite = new Sprite(spawnOnStage(MODELS.sprite), this.order);
    this.sprites.push(sprite);
    return sprite;
  }
}
