// What the legion and the level-up cards do in answer to a tick's cues. Answering afterwards keeps a chain of deaths
// out of the loops that caused it.
import { RECIPES } from "../content/arena/recipes";
import { EXPLODE, LEGION, REACHES } from "../content/arena/rules";
import type { MinionId } from "../content/bestiary";
import { MINIONS } from "../content/minions";
import { RESTLESS_CAPTAIN } from "../content/restless";
import { isIdIn } from "../core/records";
import { addCue, type Cue, type CueKind } from "./cues";
import { blastRemains } from "./foes/bands";
import { stealMinion } from "./foes/helpers";
import { releasedGood } from "./foes/restless";
import { hurtFoe, knockFoe } from "./harm";
import { burst } from "./hero/explode";
import { digGrave } from "./hero/goods";
import { answerCue } from "./hero/passives";
import { raiseConsort } from "./legion/consort";
import { hasSlotsFor, healLegion, raiseMinion, refreshMinionHp } from "./legion/legion";
import { strikeAround } from "./legion/minion-attacks";
import { raiseThrall } from "./legion/thralls";
import type { Arena } from "./state";
import { findFoesNear } from "./world/nearby";
import { dropCorpses } from "./world/pickups";

function followKill(arena: Arena, kill: Cue): void {
  const { weaponCorpses, chainBurst, tideSeconds } = arena.perks;
  const dealer = kill.subject;
  if (dealer === "weapon") dropCorpses(arena, kill, weaponCorpses);
  else if (dealer === "explode" && chainBurst > 0) burst(arena, kill, chainBurst, EXPLODE.burst.radius);
  else if (tideSeconds > 0 && isIdIn(MINIONS, dealer) && MINIONS[dealer].tier === 1)
    raiseThrall(arena, LEGION.thralls.minion, kill, tideSeconds);
}

/** Ingredients that find no slot rise as thralls. */
function mourn(arena: Arena, death: Cue): void {
  const { lastGift, secondDeath } = arena.perks;
  healLegion(arena, lastGift);
  const recipe = RECIPES[death.subject as MinionId];
  if (secondDeath === 0 || recipe === undefined) return;
  for (const id of recipe.from) {
    // A running Refine may need the free slots for its result.
    if (hasSlotsFor(arena, id) && arena.refining === undefined)
      addCue(arena.cues, "risen", raiseMinion(arena, id, death.x, death.y), 0, id);
    else raiseThrall(arena, id, death, LEGION.thralls.seconds);
  }
}

function erupt(arena: Arena, grave: Cue): void {
  const { eruption } = arena.perks;
  if (eruption === 0) return;
  const found = findFoesNear(arena, grave, REACHES.eruption);
  for (let i = 0; i < found; i++) {
    hurtFoe(arena, arena.near[i], eruption, undefined, "rite");
    knockFoe(arena, arena.near[i], grave, REACHES.knockback);
  }
  addCue(arena.cues, "shockwave", grave, REACHES.eruption, "");
}

function soundHorn(arena: Arena): void {
  const { warHorn } = arena.perks;
  if (warHorn === 0) return;
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    if (!items[i].active) continue;
    strikeAround(arena, items[i], REACHES.warHorn, warHorn, REACHES.knockback);
    addCue(arena.cues, "shockwave", items[i], REACHES.warHorn, "");
  }
}

function rest(arena: Arena): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) items[i].might += arena.perks.veterancy;
  refreshMinionHp(arena);
  healLegion(arena, 1);
  raiseConsort(arena);
}

function feast({ hero, perks }: Arena): void {
  hero.hp = Math.min(hero.maxHp, hero.hp + perks.feast);
}

const REACTIONS: Partial<Record<CueKind, (arena: Arena, cue: Cue) => void>> = {
  slain: followKill,
  minionDied: (arena, death) => {
    mourn(arena, death);
    stealMinion(arena, death);
  },
  explosion: blastRemains,
  bossFell: (arena, { amount }) => amount === 0 && digGrave(arena, "boss"),
  captainFell: (arena, { amount, subject }) => {
    if (subject === RESTLESS_CAPTAIN.foe) digGrave(arena, "ordinary", releasedGood(arena));
    else if (amount === 0) digGrave(arena, "ordinary");
  },
  summoned: erupt,
  formation: soundHorn,
  rest,
  corpse: feast,
  overflow: (arena) => {
    feast(arena);
    burst(arena, arena.hero, arena.perks.pyre, REACHES.pyre);
  },
};

/** An answer may add cues, which are answered in their turn. */
export function react(arena: Arena): void {
  const { cues } = arena;
  let answered = 0;
  while (answered < cues.count && arena.outcome === undefined) {
    const cue = cues.items[answered];
    answered += 1;
    REACTIONS[cue.kind]?.(arena, cue);
    answerCue(arena, cue);
  }
}
