import type { Phase, RunMode, Worn } from "./state";
import type { RunView } from "./view";

/** What a creator's script learns of a run. Without one, only `active` is set. */
export interface RunSummary {
  /** False before a run and after its end. */
  active: boolean;
  mode?: RunMode;
  phase?: Phase;
  isDead?: boolean;
  act?: number;
  floor?: number;
  level?: number;
  hp?: number;
  maxHp?: number;
  mp?: number;
  gold?: number;
  deaths?: number;
  deck?: string[];
  equipment?: Worn;
}

/** A copy, so that no script can change a run through it. */
export function summaryOf(view: RunView | undefined): RunSummary {
  if (view === undefined) return { active: false };
  const { mode, phase, act, floor, hero } = view;
  return {
    active: phase !== "over",
    mode,
    phase,
    isDead: hero.hp <= 0,
    act,
    floor,
    level: hero.level,
    hp: hero.hp,
    maxHp: hero.stats.maxHp,
    mp: hero.mp,
    gold: hero.gold,
    deaths: view.record.deaths,
    deck: [...view.deck],
    equipment: { ...view.worn },
  };
}
