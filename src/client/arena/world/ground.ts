import type { Obstacle } from "../../../arena/actors";
import type { Field } from "../../../arena/world/field";
import type { GroundLook } from "../../../content/arena/grounds";
import { OBSTACLE_LOOKS } from "../../../content/arena/looks";
import { ART } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { SpriteLayer } from "../../kit/sprite-layer";
import { stageRoot } from "../../kit/stage";
import { isInSight, ORDER } from "./view";
import type { View } from "./view";

const TILE = 4;
/** Tiles overlap a little, so that no seam shows. */
const TILE_SIZE = 4.03;
const WALL_WIDTH = 0.7;
const STONE_SIZE = 1.5;
const OBSTACLE_SIZE_PER_RADIUS = 2.5;
const OBSTACLE_LIFT = 0.12;
const WASH_ALPHA = 0.25;
const BARE: GroundLook = { floor: "floor", wall: "tombstone" };

/** What never moves: floor, walls and obstacles. It is drawn again only when the camera enters another tile. */
export class Ground {
  private readonly floor = new SpriteLayer(ORDER.floor);
  private readonly walls = new SpriteLayer(ORDER.walls);
  private readonly stones = new SpriteLayer(ORDER.figures, 48);
  private drawn?: { root: Entity; column: number; row: number; columns: number; rows: number };

  private look = BARE;

  draw(field: Field, look: GroundLook | undefined, view: View): void {
    const root = stageRoot();
    const column = Math.floor((view.x + field.halfSize) / TILE);
    const row = Math.floor((view.y + field.halfSize) / TILE);
    const columns = Math.ceil(view.halfWidth / TILE);
    const rows = Math.ceil(view.halfHeight / TILE);
    const { drawn } = this;
    const isSameSight = drawn?.root === root && drawn.columns === columns && drawn.rows === rows;
    if (isSameSight && drawn.column === column && drawn.row === row) return this.stones.warm();
    this.drawn = { root, column, row, columns, rows };
    this.look = look ?? BARE;
    this.drawFloor(field, column, row, columns, rows);
    this.drawWalls(field);
    this.drawStones(field, view);
  }

  clear(): void {
    this.drawn = undefined;
    this.floor.clear();
    this.walls.clear();
    this.stones.clear();
  }

  /** Sprites wrap round like a tread, so crossing a tile moves one line of them and not all. */
  private drawFloor(field: Field, column: number, row: number, columns: number, rows: number): void {
    const { floor } = this;
    const { halfSize } = field;
    const [across, down] = [2 * columns + 1, 2 * rows + 1];
    const [left, bottom] = [column - columns, row - rows];
    floor.begin();
    for (let i = 0; i < across; i++) {
      const x = (left + ((((i - left) % across) + across) % across) + 0.5) * TILE - halfSize;
      for (let j = 0; j < down; j++) {
        const y = (bottom + ((((j - bottom) % down) + down) % down) + 0.5) * TILE - halfSize;
        const isInside = Math.abs(x) < halfSize + TILE / 2 && Math.abs(y) < halfSize + TILE / 2;
        floor.scenery(ART[this.look.floor], x, y, TILE_SIZE, TILE_SIZE, isInside ? 1 : 0.25);
      }
    }
    floor.end();
  }

  private drawWalls({ halfSize }: Field): void {
    const { walls } = this;
    const middle = halfSize + WALL_WIDTH / 2;
    const length = 2 * (halfSize + WALL_WIDTH);
    const { tint } = this.look;
    walls.begin();
    if (tint !== undefined)
      walls
        .next()
        .draw(ART.square, 0, 0, 2 * halfSize, 2 * halfSize)
        .tint(tint, WASH_ALPHA);
    for (const offset of [-middle, middle]) {
      walls.next().draw(ART.square, offset, 0, WALL_WIDTH, length).tint(PALETTE.line, 1);
      walls.next().draw(ART.square, 0, offset, length, WALL_WIDTH).tint(PALETTE.line, 1);
    }
    walls.end();
  }

  private drawStones({ halfSize, obstacles }: Field, view: View): void {
    const beyond = halfSize + WALL_WIDTH + STONE_SIZE / 3;
    this.stones.begin();
    for (const obstacle of obstacles) this.drawObstacle(obstacle, view);
    for (let along = -halfSize; along <= halfSize; along += TILE / 2) {
      for (const offset of [-beyond, beyond]) {
        this.drawWallStone(along, offset, view);
        this.drawWallStone(offset, along, view);
      }
    }
    this.stones.end();
  }

  private drawWallStone(x: number, y: number, view: View): void {
    if (!isInSight(view, x, y, TILE + STONE_SIZE)) return;
    this.stones.scenery(ART[this.look.wall], x, y, STONE_SIZE, STONE_SIZE);
  }

  private drawObstacle({ x, y, radius }: Obstacle, view: View): void {
    const size = radius * OBSTACLE_SIZE_PER_RADIUS;
    if (!isInSight(view, x, y, TILE + size)) return;
    const art = this.look.stones ?? OBSTACLE_LOOKS.find((look) => look.radius >= radius)?.art ?? "boulder";
    this.stones.scenery(ART[art], x, y + size * OBSTACLE_LIFT, size, size);
  }
}
