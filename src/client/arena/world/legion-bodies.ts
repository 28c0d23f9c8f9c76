import type { Minion } from "../../../arena/actors";
import type { Pool } from "../../../arena/world/pool";
import { MODELS } from "../../../content/models";
import { STAT_CAPS } from "../../../core/stats";
import { spawnOnStage, stageRoot } from "../../kit/stage";
import type { View } from "./view";

/** What the scene asks of a MinionController. */
export interface MinionBody {
  Follow(minion: Minion, view: View): void;
  Rest(): void;
}

/** One entity with a MinionController for each place in the simulation's pool, so a minion keeps its body for life. */
export class LegionBodies {
  private bodies: MinionBody[] = [];
  private readonly isWorn: boolean[] = [];
  private root?: Entity;

  draw({ items, count }: Pool<Minion>, view: View): void {
    this.forgetLostStage();
    const { bodies, isWorn } = this;
    // A Refine's result is raised before its ingredients' places are free.
    while (bodies.length < Math.max(items.length, STAT_CAPS.summonSlots + 1)) this.spawnBody();
    for (let i = 0; i < count; i++) {
      const minion = items[i];
      bodies[minion.slot].Follow(minion, view);
      isWorn[minion.slot] = true;
    }
    for (let i = count; i < items.length; i++) this.rest(items[i].slot);
  }

  clear(): void {
    this.forgetLostStage();
    for (let slot = 0; slot < this.bodies.length; slot++) this.rest(slot);
  }

  private spawnBody(): void {
    this.isWorn[this.bodies.length] = false;
    this.bodies.push(spawnOnStage(MODELS.sprite).AddComponent("MinionController") as unknown as MinionBody);
  }

  private rest(slot: number): void {
    if (!this.isWorn[slot]) return;
    this.isWorn[slot] = false;
    this.bodies[slot].Rest();
  }

  private forgetLostStage(): void {
    const root = stageRoot();
    if (root !== this.root) this.bodies = [];
    this.root = root;
  }
}
