import { MODELS } from "../../content/models";
import { Sprite } from "./sprite";
import { spawnOnStage, stageRoot } from "./stage";

interface Kept {
  sprite: Sprite;
  drawnIn: number;
}

/**
 * Like a SpriteLayer, but each thing keeps its sprite for as long as it is drawn in every frame. Its clip plays on, and
 * nothing is written again, when others come and go.
 */
export class KeptSprites<Thing extends object> {
  private kept = new LuaMap<Thing, Kept>();
  private spare: Sprite[] = [];
  private root?: Entity;
  private frame = 0;
  private count = 0;

  /** The pool warms up to `reserve`, one sprite a frame. */
  constructor(
    private readonly order: number,
    private readonly reserve: number,
  ) {}

  begin(): void {
    const root = stageRoot();
    this.frame++;
    if (root === this.root) return;
    this.root = root;
    this.kept = new LuaMap();
    this.spare = [];
    this.count = 0;
  }

  of(thing: Thing): Sprite {
    let kept = this.kept.get(thing);
    if (kept === undefined) {
      kept = { sprite: this.spare.pop() ?? this.spawn(), drawnIn: 0 };
      this.kept.set(thing, kept);
    }
    kept.drawnIn = this.frame;
    return kept.sprite;
  }

  end(): void {
    for (const [thing, { sprite, drawnIn }] of this.kept) {
      if (drawnIn === this.frame) continue;
      this.kept.delete(thing);
      this.putBy(sprite);
    }
    if (this.count < this.reserve) this.putBy(this.spawn());
  }

  clear(): void {
    this.begin();
    this.end();
  }

  private putBy(sprite: Sprite): void {
    sprite.hide();
    this.spare.push(sprite);
  }

  private spawn(): Sprite {
    this.count++;
    return new Sprite(spawnOnStage(MODELS.sprite), this.order);
  }
}
