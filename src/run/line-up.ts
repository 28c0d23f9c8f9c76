// Who stands on each side as a fight of a run begins, and on what terms.
import { hpOnTerms } from "../combat/terms";
import type { FightTerms, Follower, Opening, Opponent } from "../combat/types";
import type { FoeId } from "../content/bestiary";
import { ENCOUNTERS } from "../content/combat/encounters";
import { FOES } from "../content/combat/foes";
import { FIGHT_RULES } from "../content/combat/rules";
import type { EncounterKind } from "../content/combat/types";
import { RESTLESS_LEGION } from "../content/restless";
import { WAY_FORWARD } from "../content/run/death";
import { pick, type Random } from "../core/random";
import { idsOf } from "../core/records";
import { encountersOf } from "./atlas";
import { consortOf, lineageOf } from "./lineages";
import { isLastAct } from "./map";
import { legionFoes } from "./restless";
import type { RunState } from "./state";
import { streamFor } from "./streams";
import { foeHpPercentOf, termsOf } from "./tolls";

export function fightTermsOf(run: RunState): FightTerms {
  const { bossMoveEvery, rotsAbove } = termsOf(run);
  const { corpsesPerMinion, poisonedCorpses } = lineageOf(run);
  return {
    foeHpPercent: foeHpPercentOf(run),
    bossMoveEvery: run.battle === "boss" ? bossMoveEvery : undefined,
    rotsAbove,
    corpsesPerMinion,
    poisonedCorpses,
  };
}

function opponent(run: RunState, id: FoeId, percent = 100): Opponent {
  const maxHp = Math.ceil((hpOnTerms(FOES[id].hp, { foeHpPercent: foeHpPercentOf(run) }) * percent) / 100);
  return { id, hp: maxHp, maxHp };
}

function anyLeader(run: RunState, random: Random, kind: EncounterKind): FoeId {
  return ENCOUNTERS[pick(random, encountersOf(run, kind))].foes[0];
}

function strengthenElite(run: RunState, random: Random, foes: Opponent[]): void {
  const { eliteTraits = {}, eliteEscorts = 0 } = termsOf(run);
  const traits = idsOf(eliteTraits);
  if (traits.length > 0) {
    const trait = pick(random, traits);
    foes[0].traits = { [trait]: eliteTraits[trait] * run.act };
  }
  for (let count = 0; count < eliteEscorts; count++) foes.push(opponent(run, anyLeader(run, random, "easy")));
}

function strengthenBoss(run: RunState, random: Random, foes: Opponent[]): void {
  const [boss] = foes;
  boss.hp = Math.max(1, boss.hp - Math.floor((boss.maxHp * (run.bossWoundPercent ?? 0)) / 100));
  const percent = termsOf(run).lastAllyHpPercent;
  if (percent === undefined || !isLastAct(run.act)) return;
  foes.push(opponent(run, run.record.firstKiller ?? anyLeader(run, random, "elite"), percent));
}

function firstOpponents(run: RunState, encounter: string): Opponent[] {
  if (encounter !== RESTLESS_LEGION.encounter)
    return ENCOUNTERS[encounter].foes.map((id) => opponent(run, id));
  const foes = legionFoes(run);
  const hp = foes.reduce((sum, id) => sum + FOES[id].hp, 0);
  return foes.map((id) => opponent(run, id, (100 * RESTLESS_LEGION.hp) / hp));
}

/** The same at every try of this place, but for the wounds that earlier tries left. */
export function opponentsOf(run: RunState, encounter: string): Opponent[] {
  if (run.battle === "recovery") {
    const { kind, foes } = ENCOUNTERS[encounter];
    return foes.map((id) => opponent(run, id, kind === "recovery" ? 100 : WAY_FORWARD.reckoningHpPercent));
  }
  const all = firstOpponents(run, encounter);
  const random = streamFor(run, "lineUp", [run.act, run.path[run.floor]]);
  if (run.battle === "elite") strengthenElite(run, random, all);
  if (run.battle === "boss") strengthenBoss(run, random, all);
  const foes = all.slice(0, FIGHT_RULES.foeLimit);
  foes.forEach((foe, place) => {
    const wounded = run.wounds?.foes.at(place);
    if (wounded?.id === foe.id) foe.hp = Math.min(foe.maxHp, wounded.hp);
  });
  return foes;
}

/** Uses up the retinue, unless the fight is only one for gold. */
export function musterFor(run: RunState, encounter: string): Opening {
  const retinue = run.battle === "recovery" ? undefined : run.retinue;
  if (retinue !== undefined) delete run.retinue;
  const consort = consortOf(run);
  const followers = [
    ...(retinue?.veterans ?? []),
    ...(retinue?.minions ?? []).map((id): Follower => ({ id })),
  ];
  return {
    foes: opponentsOf(run, encounter),
    corpses: (termsOf(run).startingCorpses ?? FIGHT_RULES.startingCorpses) + (retinue?.corpses ?? 0),
    followers: consort === undefined ? followers : [consort, ...followers],
  };
}
