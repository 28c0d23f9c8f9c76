// What the HUD says of the opponents: those on the field, and those to come.
import type { Foe } from "../../arena/actors";
import { phaseOf } from "../../arena/foes/foe-powers";
import { restlessOf } from "../../arena/foes/restless";
import type { Arena } from "../../arena/state";
import { OMENS } from "../../content/arena/omens";
import { FOE_NAMES } from "../../content/bestiary";
import { BAR_TEXT } from "../../content/text/adventure";
import { ARENA_TEXT } from "../../content/text/arena";
import { OPPONENT_TEXT } from "../../content/text/opponents";
import { titleOf } from "../../run/levels";
import { tr } from "../kit/preferences";

function moodOf({ wave, remains }: Arena, boss: Foe): string | undefined {
  if (boss.extra.warded) return tr(ARENA_TEXT.wardedTag, { count: boss.extra.helpers });
  if (wave.enraged) return tr(ARENA_TEXT.enragedTag);
  if (boss.extra.block > 0)
    return tr(OPPONENT_TEXT.blockTag, { block: Math.ceil(boss.extra.block), corpses: boss.extra.hoard });
  if (remains.length > 0) return tr(OPPONENT_TEXT.remainsTag);
  if (boss.stats.sheds !== undefined && boss.extra.helpers > 0)
    return tr(OPPONENT_TEXT.shedsTag, { count: boss.extra.helpers });
  const phase = phaseOf(boss);
  return phase === undefined ? undefined : tr(phase.name);
}

export function rankAt(level: number): string {
  return tr(BAR_TEXT.rank, { level, title: tr(titleOf(level)) });
}

export function bossTitle(arena: Arena, boss: Foe): string {
  const name = tr(FOE_NAMES[boss.extra.band?.leader ?? boss.id]);
  const mood = arena.restless?.foe === boss ? rankAt(arena.restless.hero.level) : moodOf(arena, boss);
  return mood === undefined ? name : `${name} · ${mood}`;
}

/** The next boss, and this wave's omens. */
export function outlookOf({ nextBoss, wave }: Arena): string {
  const lines: string[] = [];
  if (nextBoss !== undefined)
    lines.push(tr(OPPONENT_TEXT.nextBoss, { wave: nextBoss.wave, name: tr(FOE_NAMES[nextBoss.id]) }));
  if (wave.omens.length > 0 && !wave.resting)
    lines.push(tr(OPPONENT_TEXT.omen, { names: wave.omens.map((id) => tr(OMENS[id].name)).join(", ") }));
  return lines.join("\n");
}

/** What a rest leads to. */
export function promptOf(arena: Arena): string {
  const { wave, circles, terms } = arena;
  const restless = wave.captainsFollow ? restlessOf(arena, wave.number + 1) : undefined;
  if (restless !== undefined) return tr(OPPONENT_TEXT.restlessNext, { rank: rankAt(restless.level) });
  if (circles.length > 0)
    return tr(terms.bothOmens === true ? OPPONENT_TEXT.pickPrize : OPPONENT_TEXT.pickOmen);
  return wave.captainsFollow ? tr(OPPONENT_TEXT.captainsNext) : "";
}
