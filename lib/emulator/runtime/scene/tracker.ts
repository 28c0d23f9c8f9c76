import type { Client } from "../client";
import type { Entity } from "../entities/entity";
import { ORIGIN } from "../entities/placement";
import { canvasRect, isActive, placeIn, type Rect, uiGroups } from "../ui/layout";
import { type Depth, placeInWorld, putRect, putUiLook, putWorldLook, putWorldPlacement } from "./describe";
import { listToJson, toJson } from "./json";
import { PIXELS_PER_UNIT } from "./looks";
import { type Mirror, put, takePatches } from "./mirror";

/**
 * Compares what a client shows with what the page was last told, and gives the difference. It reads the entities
 * rather than listening for writes, since a script can also change a vector in place.
 */
export class SceneTracker {
  private readonly mirrors = new LuaMap<Entity, Mirror>();
  private lastId = 0;
  private frame = 0;

  /** SceneChanges, as JSON. Given another client than last time, it removes all of the last one's entities. */
  changes(client: Client): string {
    this.frame++;
    this.visitWorld(client.map, "/maps", { ...ORIGIN, z: 0 }, true);
    this.visitUi(uiGroups(client), 0, "/ui", canvasRect(client.screen), true);
    const removed = this.sweep(client);
    const { x, y, pixelsPerUnit } = client.camera.view();
    const camera = { x: x * PIXELS_PER_UNIT, y: y * PIXELS_PER_UNIT, zoom: pixelsPerUnit / PIXELS_PER_UNIT };
    return `{"patches":${takePatches()},"removed":${listToJson(removed)},"camera":${toJson(camera)}}`;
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

  private visitWorld(entity: Entity, parentPath: string, outer: Depth, visible: boolean): void {
    const shown = visible && entity.values.Visible;
    const mirror = this.see(entity, parentPath, "world", shown);
    const transform = entity.component("TransformComponent");
    const placement = transform ? placeInWorld(transform.values, outer) : outer;
    putWorldPlacement(mirror, placement);
    putWorldLook(mirror, entity);
    const children = entity.children();
    for (const index of $range(0, children.length - 1)) {
      const child = children[index];
      if (child.values.Enable) this.visitWorld(child, mirror.path!, placement, shown);
    }
  }
}
