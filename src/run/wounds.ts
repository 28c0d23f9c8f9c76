// A killer keeps its wounds, so that every try at a place brings its end nearer.
import type { FightView } from "../combat/types";
import { WAVES } from "../content/arena/waves";
import { WAY_FORWARD } from "../content/run/death";
import { opponentsOf } from "./line-up";
import type { RunState } from "./state";
import { termsOf } from "./tolls";

/** What is left of `before`, in HP or seconds, for the next try. Never nothing: the place must still be won. */
function remainder(run: RunState, whole: number, before: number, after: number): number {
  const { woundPercent, tiredFrom, tiredPercent } = WAY_FORWARD;
  const kept = Math.floor((Math.max(0, before - after) * (termsOf(run).woundPercent ?? woundPercent)) / 100);
  const tiredness = triesOf(run) >= tiredFrom ? Math.ceil((whole * tiredPercent) / 100) : 0;
  return Math.max(1, before - kept - tiredness);
}

/** With the one that has just failed. */
function triesOf(run: RunState): number {
  return (run.wounds?.tries ?? 0) + 1;
}

export function keepFightWounds(run: RunState, fight: FightView): void {
  if (run.battle === "recovery") return;
  const foes = opponentsOf(run, fight.encounter).map(({ id, hp, maxHp }, place) => {
    // A summoned foe may have taken a dead one's place.
    const survivor = fight.foes.at(place);
    return { id, maxHp, hp: remainder(run, maxHp, hp, survivor?.id === id ? survivor.hp : 0) };
  });
  run.wounds = { tries: triesOf(run), foes };
}

/** An ambush is won by outlasting it, so its wounds are seconds. */
export function keepAmbushWounds(run: RunState, outlasted: number): void {
  const whole = Math.ceil(WAVES.seconds);
  const before = run.wounds?.seconds ?? whole;
  const seconds = remainder(run, whole, before, Math.max(0, before - outlasted));
  run.wounds = { tries: triesOf(run), foes: [], seconds };
}
