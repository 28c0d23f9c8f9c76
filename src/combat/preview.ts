// The numbers that a player is shown before a move. Each is read off a rehearsal, so there is no second formula.
import { POTIONS } from "../content/combat/potions";
import type { Effect } from "../content/combat/types";
import { cardOf } from "../cards/cards";
import { resolve } from "./effects";
import { performMove } from "./fight";
import { intendedMove } from "./foes";
import { rehearse, type Rehearsal } from "./rehearsal";
import { directSource, type Source } from "./scene";
import type { FightView, Foe } from "./types";

/** The two are equal unless hits, targets or chance differ. */
export interface Range {
  least: number;
  most: number;
}

/** What one hit of each effect comes to. An effect that would not run has no entry. */
export type Amounts = Map<Effect, Range>;

/** Whether the hero would die. */
export type Peril = "none" | "possible" | "certain";

export interface MovePreview {
  amounts: Amounts;
  peril: Peril;
  /** It would cost what it costs, and do nothing. */
  isIdle: boolean;
}

export interface IntentPreview {
  amounts: Amounts;
  /** False if the foe, or the hero, would be dead before its turn. The amounts are then those of acting at once. */
  comes: boolean;
}

/** What ending the turn would do, up to the hero's next move. */
export interface Forecast {
  /** Net of any healing, and never below 0. */
  hpLoss: Range;
  peril: Peril;
  /** By the foe's place. */
  intents: IntentPreview[];
}

function widened(range: Range | undefined, amount: number): Range {
  return { least: Math.min(range?.least ?? amount, amount), most: Math.max(range?.most ?? amount, amount) };
}

function amountsOf(ways: readonly Rehearsal[], counts: (source: Source) => boolean): Amounts {
  const amounts: Amounts = new Map();
  for (const { landings } of ways) {
    for (const { source, effect, amount } of landings) {
      if (counts(source)) amounts.set(effect, widened(amounts.get(effect), amount));
    }
  }
  return amounts;
}

function perilOf(ways: readonly Rehearsal[]): Peril {
  const deaths = ways.filter((way) => way.after.phase === "lost").length;
  return deaths === 0 ? "none" : deaths === ways.length ? "certain" : "possible";
}

/** A card of the hand or a potion, affordable or not. One that needs a target and has none is tried on every foe. */
export function previewMove(
  view: FightView,
  kind: "play" | "potion",
  index: number,
  target?: number,
): MovePreview {
  const used = kind === "play" ? cardOf(view.hand[index]) : POTIONS[view.potions[index]];
  const living = view.foes.map((_foe, place) => place).filter((place) => view.foes[place].hp > 0);
  const targets = used.target === "enemy" && target === undefined ? living : [target ?? 0];
  const ways = targets.flatMap((place) =>
    rehearse(view, (scene) => performMove(scene, { kind, index, target: place })),
  );
  const helps = ways.some(({ landings }) =>
    landings.some(({ source, amount }) => amount > 0 && source.actor.uid === view.hero.uid),
  );
  const isCurse = kind === "play" && cardOf(view.hand[index]).type === "curse";
  return {
    amounts: amountsOf(ways, (source) => source.effects === used.effects),
    peril: perilOf(ways),
    isIdle: !helps && !isCurse,
  };
}

function previewIntent(view: FightView, ways: readonly Rehearsal[], foe: Foe, place: number): IntentPreview {
  const isItsMove = (source: Source): boolean => source.direct && source.actor.uid === foe.uid;
  const amounts = amountsOf(ways, isItsMove);
  const { effects } = intendedMove(foe);
  if (amounts.size > 0 || foe.hp === 0 || effects.length === 0) return { amounts, comes: foe.hp > 0 };
  const atOnce = rehearse(view, (scene) =>
    resolve(scene, directSource(scene.fight.foes[place], foe.intent, effects)),
  );
  return { amounts: amountsOf(atOnce, isItsMove), comes: false };
}

export function forecastOf(view: FightView): Forecast {
  const ways = rehearse(view, (scene) => performMove(scene, { kind: "endTurn" }));
  let hpLoss: Range | undefined;
  for (const { after } of ways) hpLoss = widened(hpLoss, Math.max(0, view.hero.hp - after.hero.hp));
  return {
    hpLoss: hpLoss as Range,
    peril: perilOf(ways),
    intents: view.foes.map((foe, place) => previewIntent(view, ways, foe, place)),
  };
}

/** "6", or "1–6". */
export function rangeText({ least, most }: Range): string {
  return least === most ? `${most}` : `${least}–${most}`;
}
