// What a run carries that no page lists: its terms, its killer's wounds, and what events have promised it.
import { FOE_NAMES } from "../../content/bestiary";
import { LINEAGES } from "../../content/lineages";
import { MAP_TEXT } from "../../content/text/adventure";
import { START_TEXT } from "../../content/text/start";
import { minionAttack, minionHp } from "../../combat/legion";
import type { Change, Wounds } from "../../run/state";
import type { RunView } from "../../run/view";
import { tr } from "../kit/preferences";
import { changeLines } from "./event-text";

export function termsText({ lineage, toll }: RunView): string {
  const name = tr(LINEAGES[lineage].name);
  return toll === 0 ? name : `${name} · ${tr(START_TEXT.toll, { level: toll })}`;
}

export function woundsText({ foes, seconds }: Wounds): string {
  if (seconds !== undefined) return tr(MAP_TEXT.ambushLeft, { seconds });
  const each = foes.map(({ id, hp, maxHp }) => `${tr(FOE_NAMES[id])} ${hp}/${maxHp}`);
  return tr(MAP_TEXT.wounds, { foes: each.join(", ") });
}

/** Short enough to stand under a node. */
export function woundsTag({ foes, seconds }: Wounds): string {
  if (seconds !== undefined) return tr(MAP_TEXT.seconds, { seconds });
  return `HP ${foes.reduce((sum, { hp }) => sum + hp, 0)}/${foes.reduce((sum, { maxHp }) => sum + maxHp, 0)}`;
}

export function consortText({ consort, lineage }: RunView): string | undefined {
  const name = LINEAGES[lineage].adventure.consort?.name;
  if (consort === undefined || name === undefined) return undefined;
  const { id, extraHp = 0, extraAttack = 0 } = consort;
  return tr(MAP_TEXT.consort, {
    name: tr(name),
    hp: minionHp(id) + extraHp,
    attack: minionAttack(id) + extraAttack,
  });
}

export function promiseLines({ retinue, bossWoundPercent, hero }: RunView): string[] {
  const changes = [...(retinue?.veterans ?? []).map(({ id }) => id), ...(retinue?.minions ?? [])].map(
    (id): Change => ({ kind: "follower", id }),
  );
  if ((retinue?.corpses ?? 0) > 0) changes.push({ kind: "corpses", amount: retinue?.corpses });
  if (bossWoundPercent !== undefined) changes.push({ kind: "woundBoss", amount: bossWoundPercent });
  return changeLines(changes, hero.level);
}
