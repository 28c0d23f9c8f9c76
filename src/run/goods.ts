// Where a run's grave goods come from, and what some of them carry from one fight to the next.
import { lawOf } from "../combat/passives";
import type { FightView } from "../combat/types";
import { GOODS_RULES } from "../content/goods/index";
import { drawGoods } from "../content/goods/pool";
import type { GoodSource } from "../content/goods/types";
import type { Choice, Prize, Retinue, RunState } from "./state";
import { streamFor } from "./streams";

/** The node's offer, or none once the pool has run dry. Its own stream leaves the run's other rolls as they were. */
export function goodsChoices(run: RunState, source: GoodSource): Choice[] {
  const random = streamFor(run, "goods", [run.act, run.path[run.floor]]);
  const drawn = drawGoods(random, run.goods, source, run.passives).slice(0, GOODS_RULES.offered);
  const prizes = drawn.map((id): Prize => ({ kind: "passive", id }));
  return prizes.length === 0 ? [] : [{ prizes, taken: false }];
}

export function retinueOf(run: RunState): Retinue {
  run.retinue ??= { corpses: 0, minions: [] };
  return run.retinue;
}

/** A consort comes back anyway, and what a mortal card or a slain enemy gave ends with the fight. */
export function carryOver(run: RunState, fight: FightView): void {
  const corpses = Math.min(fight.corpses, lawOf(fight, "keptCorpses"));
  if (corpses > 0) retinueOf(run).corpses += corpses;
  const veterans = fight.minions
    .filter(({ consortOf, card, turned }) => (consortOf ?? card ?? turned) === undefined)
    .slice(0, lawOf(fight, "keptMinions"))
    .map(({ id, hp, maxHp }) => ({ id, wounds: maxHp - hp }));
  if (veterans.length > 0) retinueOf(run).veterans = veterans;
}
