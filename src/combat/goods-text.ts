// What a passive does, in words made from its row, so that they are true after a creator's changes too.
import type { Perks } from "../content/arena/perks";
import { POISON } from "../content/arena/rules";
import { MINION_NAMES, type MinionId } from "../content/bestiary";
import { GOODS_RULES } from "../content/goods/index";
import type { ArenaEffect, ArenaTrigger, FightTrigger, Law, Powers } from "../content/goods/types";
import { MOMENT_WORDS } from "../content/text/cards";
import {
  ARENA_EFFECT_WORDS,
  ARENA_MOMENT_WORDS,
  KILLER_WORDS,
  LAW_WORDS,
  PACE_WORDS,
  PERK_WORDS,
  RUN_EFFECT_WORDS,
  RUN_MOMENT_WORDS,
} from "../content/text/goods";
import { idsOf, isIdIn } from "../core/records";
import { say, type Language, type Text } from "../core/text";
import type { Paced } from "../core/triggers";
import { effectsText } from "./effect-text";

type Pace = Paced & Pick<ArenaTrigger, "percent" | "cooldown">;

function sentence(moment: string, pace: Pace, once: Text, effects: string, language: Language): string {
  const notes = pace.once === true ? [say(once, language)] : [];
  for (const field of ["every", "percent", "cooldown"] as const) {
    const n = pace[field];
    if (n !== undefined) notes.push(say(PACE_WORDS[field], language, { n }));
  }
  return `${moment}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}: ${effects}`;
}

export function arenaEffectText(
  { kind, amount, radius, seconds, id }: ArenaEffect,
  language: Language,
): string {
  return say(ARENA_EFFECT_WORDS[kind], language, {
    n: amount,
    radius: radius ?? GOODS_RULES.radius,
    name: id === undefined ? "" : say(MINION_NAMES[id], language),
    cloud: GOODS_RULES.cloudSeconds,
    shield: seconds ?? GOODS_RULES.shieldSeconds,
    poison: POISON.seconds,
  });
}

/** Like effects are told once, with their number. */
export function arenaEffectLines(effects: readonly ArenaEffect[], language: Language): string[] {
  const lines = effects.map((effect) => arenaEffectText(effect, language));
  return [...new Set(lines)].map((line) => {
    const times = lines.filter((other) => other === line).length;
    return times > 1 ? `${line} ×${times}` : line;
  });
}

function arenaMomentText({ on, by, every }: ArenaTrigger, language: Language): string {
  if (by === undefined) return say(ARENA_MOMENT_WORDS[on], language, { seconds: every ?? 1 });
  const killer = isIdIn(KILLER_WORDS, by) ? KILLER_WORDS[by] : MINION_NAMES[by as MinionId];
  return say(PACE_WORDS.killedBy, language, { name: say(killer, language) });
}

export function arenaTriggerText(trigger: ArenaTrigger, language: Language): string {
  const pace = trigger.on === "second" ? { ...trigger, every: undefined } : trigger;
  const effects = arenaEffectLines(trigger.effects, language).join(", ");
  return sentence(arenaMomentText(trigger, language), pace, PACE_WORDS.onceAWave, effects, language);
}

export function arenaLines({ perks = {}, inArena = [] }: Powers, language: Language): string[] {
  const standing = idsOf<keyof Perks>(perks).map((perk) => {
    const n = perks[perk] as number;
    return say(PERK_WORDS[perk] as Text, language, { n, percent: Math.floor(100 * n + 0.5) });
  });
  return [...standing, ...inArena.map((trigger) => arenaTriggerText(trigger, language))];
}

function fightTriggerText(trigger: FightTrigger, language: Language): string {
  const { on, every = 1 } = trigger;
  const countsTurns = every > 1 && (on === "turnStart" || on === "turnEnd");
  const moment = countsTurns ? say(PACE_WORDS[on], language, { n: every }) : say(MOMENT_WORDS[on], language);
  const pace = countsTurns ? { ...trigger, every: undefined } : trigger;
  return sentence(moment, pace, PACE_WORDS.onceAFight, effectsText(trigger.effects, language), language);
}

/** In card fights, and between them. */
export function fightLines({ laws = {}, inFights = [], inRuns = [] }: Powers, language: Language): string[] {
  const once = PACE_WORDS.onceAFight;
  return [
    ...idsOf<Law>(laws).map((law) => say(LAW_WORDS[law], language, { n: laws[law] as number })),
    ...inFights.map((trigger) => fightTriggerText(trigger, language)),
    ...inRuns.map((trigger) => {
      const effects = trigger.effects.map(({ kind, amount }) =>
        say(RUN_EFFECT_WORDS[kind], language, { n: amount }),
      );
      return sentence(
        say(RUN_MOMENT_WORDS[trigger.on], language),
        trigger,
        once,
        effects.join(", "),
        language,
      );
    }),
  ];
}
