import type { Arena } from "../../arena/state";
import { ticksOf } from "../../arena/time";
import { ARENA_HINTS } from "../../content/text/arena";
import type { Guidance } from "../../content/text/arena";
import type { Text } from "../../core/text";
import { keyNames } from "../input/bindings";
import { showHint } from "../kit/notices";
import { isPhone } from "../kit/engine-versions";
import { tr } from "../kit/preferences";
import { canRefine } from "./refine-menu";

interface Lesson {
  hint: Guidance;
  isTimely: (arena: Arena) => boolean;
}

const GAP_SECONDS = 6;
const LOOK_TICKS = 10;

const LESSONS: Lesson[] = [
  // Survival has the briefing instead.
  { hint: ARENA_HINTS.move, isTimely: (arena) => arena.setup.mode === "ambush" },
  { hint: ARENA_HINTS.summon, isTimely: (arena) => arena.tally.kills > 0 || arena.corpses > 0 },
  { hint: ARENA_HINTS.explode, isTimely: (arena) => arena.corpses >= 3 && arena.minions.count > 0 },
  { hint: ARENA_HINTS.formation, isTimely: (arena) => arena.minions.count >= 2 },
  { hint: ARENA_HINTS.refine, isTimely: (arena) => canRefine(arena) },
];

function forThisDevice({ keys, touch }: Guidance): Text {
  return isPhone() ? touch : keys;
}

export function guidanceText(guidance: Guidance): string {
  return tr(forThisDevice(guidance), keyNames());
}

/** Teaches each control once, when it first becomes of use. */
export class Hints {
  private readonly untaught = [...LESSONS];
  private arena?: Arena;
  private lookAt = 0;

  update(arena: Arena): void {
    if (arena === this.arena && arena.tick < this.lookAt) return;
    const place = this.untaught.findIndex((lesson) => lesson.isTimely(arena));
    this.arena = arena;
    this.lookAt = arena.tick + (place < 0 ? LOOK_TICKS : ticksOf(GAP_SECONDS));
    if (place >= 0) showHint(forThisDevice(this.untaught.splice(place, 1)[0].hint), true);
  }
}
