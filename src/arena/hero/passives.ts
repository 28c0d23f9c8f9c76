// When the hero's passives, gear and sealed cards act. passive-effects.ts has what they do.
import { GEAR_IN_AMBUSHES } from "../../content/goods/gear";
import type { ArenaMoment, ArenaTrigger } from "../../content/goods/types";
import { MINIONS } from "../../content/minions";
import { PASSIVES } from "../../content/passives";
import { nextIndex } from "../../core/random";
import { isIdIn } from "../../core/records";
import { fireTriggers, isItsTurn } from "../../core/triggers";
import { addCue, type Cue, type CueKind } from "../cues";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";
import { applyEffect, pulseClouds, type Occasion } from "./passive-effects";
import { playSeals } from "./seals";

const MOMENT_OF: Partial<Record<CueKind, ArenaMoment>> = {
  wave: "waveBegan",
  rest: "rest",
  slain: "foeDied",
  minionDied: "minionDied",
  eldestDied: "eldestDied",
  summoned: "summoned",
  refined: "refined",
  explosion: "exploded",
  formation: "formation",
  corpse: "corpseGathered",
  heroHit: "heroHit",
};

const NO_TRIGGERS: readonly ArenaTrigger[] = [];

function isDue(arena: Arena, trigger: ArenaTrigger, holder: string, { subject }: Occasion): boolean {
  const { by, once, percent, cooldown = 0 } = trigger;
  if (by !== undefined && (by === "minion" ? !isIdIn(MINIONS, subject) : by !== subject)) return false;
  const wave = arena.wave.number;
  const pace = (arena.carried.paces[`${holder}.${trigger.on}`] ??= { count: 0, wave, readyAt: 0 });
  if (once === true && pace.wave !== wave) pace.count = 0;
  pace.wave = wave;
  if (arena.tick < pace.readyAt) return false;
  pace.count += 1;
  if (!isItsTurn(trigger, pace.count)) return false;
  if (percent !== undefined && nextIndex(arena.random.fight, 100) >= percent) return false;
  pace.readyAt = arena.tick + ticksOf(cooldown);
  return true;
}

function apply(arena: Arena, { effects }: ArenaTrigger, holder: string, at: Occasion): boolean {
  const hasActed = effects.filter((effect) => applyEffect(arena, effect, at)).length > 0;
  if (hasActed) addCue(arena.cues, "stirred", at, 0, holder);
  return hasActed;
}

function triggersOf(passive: string): readonly ArenaTrigger[] {
  return PASSIVES[passive].inArena ?? NO_TRIGGERS;
}

/** Enemies die by the dozen, so a moment that nobody waits for must cost little. */
function isAwaited({ passives }: Arena, moment: ArenaMoment): boolean {
  for (const passive of passives) for (const { on } of triggersOf(passive)) if (on === moment) return true;
  return false;
}

export function notifyPassives(arena: Arena, moment: ArenaMoment, at: Occasion = arena.hero): void {
  if (isAwaited(arena, moment)) {
    fireTriggers<ArenaTrigger>(arena.passives, moment, {
      triggersOf,
      isDue: (trigger, passive) => isDue(arena, trigger, passive, at),
      apply: (trigger, passive) => apply(arena, trigger, passive, at),
    });
  }
  if (arena.setup.mode !== "ambush") return;
  arena.setup.triggers?.forEach((id, place) => {
    const trigger = GEAR_IN_AMBUSHES[id];
    if (trigger?.on === moment && isDue(arena, trigger, `${place}`, at)) apply(arena, trigger, id, at);
  });
  playSeals(arena, moment);
}

export function answerCue(arena: Arena, cue: Cue): void {
  const moment = MOMENT_OF[cue.kind];
  if (moment !== undefined) notifyPassives(arena, moment, cue);
}

/** A rest's seconds do not count, so nothing drains or fills while there is no fight. */
export function tendPassives(arena: Arena): void {
  if (arena.outcome !== undefined) return;
  if (arena.tick % TICKS_PER_SECOND === 0 && !arena.wave.resting) notifyPassives(arena, "second");
  pulseClouds(arena);
}
