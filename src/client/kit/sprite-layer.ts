import { MODELS } from "../../content/models";
import { Sprite } from "./sprite";
import { spawnOnStage, stageRoot } from "./stage";

/**
 * A pool of sprites redrawn from state every frame: `begin`, `next` for each thing, `end`. What a frame does not draw
 * is hidden, so no sprite outlives its cause, and a warm pool never spawns or destroys.
 */
export class SpriteLayer {
  private sprites: Sprite[] = [];
  private root?: Entity;
  private used = 0;
  private usedLastFrame = 0;

  /** Higher orders draw on top; the stage itself uses 0 and 1. The pool warms up to `reserve`, one sprite a frame. */
  constructor(
    private readonly order: number,
    private readonly reserve: number = 0,
  ) {}

  begin(): void {
    const root = stageRoot();
    this.usedLastFrame = this.used;
    this.used = 0;
    if (root === this.root) return;
    this.root = root;
    this.sprites = [];
    this.usedLastFrame = 0;
  }

  next(): Sprite {
    if (this.used === this.sprites.length) this.grow();
    this.used++;
    return this.sprites[this.used - 1];
  }

  end(): void {
    for (let index = this.used; index < this.usedLastFrame; index++) this.sprites[index].hide();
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
