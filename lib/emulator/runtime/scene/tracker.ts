import type { Client } from "../client";
import type { Entity } from "../entities/entity";
import { ORIGIN, type Placement } from "../entities/placement";
import { canvasRect, isActive, placeIn, type Rect, uiGroups } from "../ui/layout";
import { putRect, putUiLook, putWorldLook, worldPartsOf } from "./describe";
import { listToJson, toJson } from "./json";
import { PIXELS_PER_UNIT } from "./looks";
import { type Mirror, put, putPose, takeChanges } from "./mirror";

/** Where a parent stands in the world, in pixels. */
interface Basis extends Placement {
  z: number;
}

const NO_TRANSFORM = { Position: { x: 0, y: 0, z: 0 }, Scale: { x: 1, y: 1 }, ZRotation: 0 };

/**
 * Compares what a client shows with what the page was last told, and gives the difference. It reads the entities
 * rather than listening for writes, since a script can also change a vector in place.
 */
export class SceneTracker {
  private readonly mirrors = new LuaMap<Entity, Mirror>();
  private lastId = 0;
  private frame = 0;

  /**
   * The length of SceneChanges as JSON, that JSON, and then each changed pose as doubles: id, x, y, z, rotation and
   * two scales. Given another client than last time, it removes all of the last one's entities.
   */
  changes(client: Client): string {
    this.frame++;
    this.visitWorld([client.map], "/maps", { ...ORIGIN, z: 0 }, true);
    this.visitUi(uiGroups(client), 0, "/ui", canvasRect(client.screen), true);
    const removed = this.sweep(client);
    const { x, y, pixelsPerUnit } = client.camera.view();
    const camera = { x: x * PIXELS_PER_UNIT, y: y * PIXELS_PER_UNIT, zoom: pixelsPerUnit / PIXELS_PER_UNIT };
    const { patches, poses } = takeChanges();
    const json = `{"patches":${patches},"removed":${listToJson(removed)},"camera":${toJson(camera)}}`;
    return string.pack("<s4", json) + poses;
  }

  private see(entity: Entity, parentPath: string, space: "ui" | "world", shown: boolean): Mirror {
    let mirror = this.mirrors.get(entity);
    if (!mirror) {
      mirror = { id: ++this.lastId, seenAt: 0, colors: {} };
      this.mirrors.set(entity, mirror);
      put(mirror, "space", space);
    }
    mirror.seenAt = this.frame;
    if (mirror.parentPath !== parentPath) {
      mirror.parentPath = parentPath;
      put(mirror, "path", `${parentPath}/${entity.name}`);
    }
    if (mirror.shown !== shown) put(mirror, "shown", shown);
    return mirror;
  }

  /** Hides what was not visited, being disabled, and forgets what is gone. */
  private sweep(client: Client): number[] {
    const removed: number[] = [];
    for (const [entity, mirror] of this.mirrors) {
      if (mirror.seenAt === this.frame) continue;
      if (entity.state === "gone" || entity.space !== client) {
        removed.push(mirror.id);
        this.mirrors.delete(entity);
      } else if (mirror.shown) put(mirror, "shown", false);
    }
    return removed;
  }

  private visitUi(
    siblings: Entity[],
    parent: number,
    parentPath: string,
    outer: Rect,
    visible: boolean,
  ): void {
    for (const order of $range(0, siblings.length - 1)) {
      const entity = siblings[order];
      if (!isActive(entity)) continue;
      const shown = visible && entity.values.Visible;
      const mirror = this.see(entity, parentPath, "ui", shown);
      const rect = placeIn(entity, outer);
      put(mirror, "parent", parent);
      put(mirror, "order", order);
      putRect(mirror, rect);
      putUiLook(mirror, entity);
      this.visitUi(entity.children(), mirror.id, mirror.path!, rect, shown);
    }
  }

  /** A horde passes through here every frame, so an entity without children costs no table. */
  private visitWorld(siblings: Entity[], parentPath: string, outer: Basis, visible: boolean): void {
    const cos = math.cos(math.rad(outer.angle));
    const sin = math.sin(math.rad(outer.angle));
    for (const index of $range(1, siblings.length)) {
      const entity = siblings[index - 1];
      if (!entity.values.Enable) continue;
      const shown = visible && entity.values.Visible;
      const mirror = this.see(entity, parentPath, "world", shown);
      const parts = worldPartsOf(mirror, entity);
      const { Position, Scale, ZRotation } = parts.transform ?? NO_TRANSFORM;
      const across = Position.x * outer.scaleX * PIXELS_PER_UNIT;
      const up = Position.y * outer.scaleY * PIXELS_PER_UNIT;
      const x = outer.x + across * cos - up * sin;
      const y = outer.y + across * sin + up * cos;
      const z = outer.z + Position.z * PIXELS_PER_UNIT;
      const [angle, scaleX, scaleY] = [
        outer.angle + ZRotation,
        outer.scaleX * Scale.x,
        outer.scaleY * Scale.y,
      ];
      putPose(mirror, x, y, z, angle, scaleX, scaleY);
      putWorldLook(mirror, parts);
      const children = entity.children();
      if (children.length > 0)
        this.visitWorld(children, mirror.path!, { x, y, z, angle, scaleX, scaleY }, shown);
    }
  }
}
