// Survival's targets. A pair of figures is the baseline bot's, then the veteran's.
import { PLANS } from "../../bots/survival-plans";
import type { Bot, Variant } from "../../bots/survival-variants";
import { capstonesHeld } from "../../src/arena/hero/offers";
import { FOES } from "../../src/content/arena/foes";
import { FORMATIONS } from "../../src/content/arena/formations";
import { LINEAGES } from "../../src/content/lineages";
import { idsOf } from "../../src/core/records";
import { mean, percent, points, type Reading, type Row, type Sample } from "./row";
import { runsOf, type WatchedRun, winsOf } from "./survival-runs";

const BOTS: [string, Bot][] = [
  ["baseline", "competent"],
  ["veteran", "veteran"],
];
const LATE_WAVE = 15;
const CROWDS = [
  { wave: 1, least: 8 },
  { wave: 9, least: 25 },
  { wave: 19, least: 50 },
];
const LADDER = [
  { toll: 0, wins: 60 },
  { toll: 5, wins: 25 },
  { toll: 10, wins: 5 },
];
const ABOUT = 10;

/** A goal is met only if it holds for both bots. */
function withBoth(measure: (sample: Sample, bot: Bot) => Reading): Row["measure"] {
  return (sample) => {
    const readings = BOTS.map(([, bot]) => measure(sample, bot));
    return {
      figure: readings.map(({ figure }, index) => `${BOTS[index][0]} ${figure}`).join("; "),
      met: readings.every(({ met }) => met),
    };
  };
}

function costOf(variant: Variant): Row["measure"] {
  return withBoth((sample, bot) => {
    const [free, bound] = [winsOf(sample, bot), winsOf(sample, bot, variant)];
    return { figure: `${points(bound - free)} from ${percent(free)}`, met: bound - free <= -10 };
  });
}

/** The picks that two runs have in common, in percent of the shorter list. */
function sharedPicks({ upgrades: a }: WatchedRun, { upgrades: b }: WatchedRun): number {
  const total = (ranks: number[]): number => ranks.reduce((sum, rank) => sum + rank, 0);
  const common = total(idsOf(a).map((id) => Math.min(a[id]!, b[id] ?? 0)));
  return (100 * common) / Math.min(total(Object.values(a)), total(Object.values(b)));
}

function differInCapstones(a: WatchedRun, b: WatchedRun): boolean {
  const [ofA, ofB] = [capstonesHeld(a.upgrades), capstonesHeld(b.upgrades)];
  return ofA.length > 0 && ofB.length > 0 && !ofA.some((id) => ofB.includes(id));
}

export const SURVIVAL_ROWS: Row[] = [
  {
    id: "survival-bosses",
    target: "Boss line-ups in Survival",
    goal: "16",
    measure: () => {
      const waves = Object.values(FOES)
        .filter(({ rank, weight }) => rank === "boss" && weight > 0)
        .map(({ wave }) => wave);
      const lineUps = [...new Set(waves)].reduce(
        (count, wave) => count * waves.filter((other) => other === wave).length,
        1,
      );
      return { figure: `${lineUps}`, met: lineUps >= 16 };
    },
  },
  {
    id: "weapons",
    target: "Staff against arrow, full meta",
    goal: "Within 10 points",
    measure: withBoth((sample, bot) => {
      const [staff, arrow] = (["staff", "arrow"] as const).map((weapon) =>
        winsOf(sample, bot, {}, { weapon }),
      );
      return { figure: `${percent(staff)} and ${percent(arrow)}`, met: Math.abs(staff - arrow) <= 10 };
    }),
  },
  {
    id: "formations",
    target: `Fixed formations: ${idsOf(FORMATIONS).join(", ")}`,
    goal: "Within 15 points",
    measure: withBoth((sample, bot) => {
      const wins = idsOf(FORMATIONS).map((formation) => winsOf(sample, bot, { formation }));
      return { figure: wins.map(percent).join(", "), met: Math.max(...wins) - Math.min(...wins) <= 15 };
    }),
  },
  {
    id: "random-picks",
    target: "Random level-ups",
    goal: "30% or less",
    measure: withBoth((sample, bot) => {
      const wins = winsOf(sample, bot, { randomCards: true });
      return { figure: `${percent(wins)} against ${percent(winsOf(sample, bot))}`, met: wins <= 30 };
    }),
  },
  {
    id: "best-order",
    target: "The best fixed order of level-ups, among the veteran's plans",
    goal: "85% or less",
    measure: (sample) => {
      const wins = PLANS.map((_, plan) => winsOf(sample, "veteran", { plan }));
      const best = Math.max(...wins);
      const figure = `${percent(best)} (${PLANS[wins.indexOf(best)].join(" and ")}); the worst ${percent(Math.min(...wins))}`;
      return { figure, met: best <= 85 };
    },
  },
  {
    id: "slots",
    target: "Refusing slot cards",
    goal: "−10 points or worse",
    measure: costOf({ refusesSlots: true }),
  },
  {
    id: "refine",
    target: "Refusing Refine",
    goal: "−10 points or worse",
    measure: costOf({ refusesRefine: true }),
  },
  {
    id: "legion",
    target: "Slots filled in late boss waves",
    goal: "60% or more",
    measure: withBoth((sample, bot) => {
      const late = runsOf(sample, bot).flatMap((run) =>
        run.glimpses.filter(({ wave, hasBoss }) => hasBoss && wave >= LATE_WAVE),
      );
      const filled = 100 * mean(late.map(({ slotsFilled }) => slotsFilled));
      return { figure: percent(filled), met: filled >= 60 };
    }),
  },
  {
    id: "builds",
    target: "Upgrades shared by the veteran's wins with different capstones",
    goal: "55% or less",
    measure: (sample) => {
      const wins = runsOf(sample, "veteran").filter((run) => run.ending === "won");
      const shares = wins.flatMap((a, index) =>
        wins
          .slice(0, index)
          .filter((b) => differInCapstones(a, b))
          .map((b) => sharedPicks(a, b)),
      );
      const levelUps = Math.round(mean(wins.map((run) => run.level - 1)));
      return { figure: `${percent(mean(shares))} of ${levelUps} level-ups`, met: mean(shares) <= 55 };
    },
  },
  {
    id: "crowds",
    target: "Enemies on screen in waves 1, 9 and 19, mean",
    goal: "8, 25 and 50",
    measure: withBoth((sample, bot) => {
      const glimpses = runsOf(sample, bot).flatMap((run) => run.glimpses);
      const counts = CROWDS.map(({ wave }) =>
        Math.round(mean(glimpses.filter((seen) => seen.wave === wave).map((seen) => seen.foesOnScreen))),
      );
      return { figure: counts.join(", "), met: CROWDS.every(({ least }, index) => counts[index] >= least) };
    }),
  },
  {
    id: "survival-tolls",
    target: "Survival's Tolls 0, 5 and 10, with the veteran",
    goal: `60%, 25% and 5%, within ${ABOUT} points`,
    measure: (sample) => {
      const wins = LADDER.map(({ toll }) => winsOf(sample, "veteran", {}, { toll }));
      const met = LADDER.every((rung, index) => Math.abs(wins[index] - rung.wins) <= ABOUT);
      return { figure: wins.map(percent).join(", "), met };
    },
  },
  {
    id: "survival-lineages",
    target: "Each lineage against the mean, with the veteran",
    goal: "Within 8 points",
    measure: (sample) => {
      const lineages = Object.keys(LINEAGES);
      const wins = lineages.map((lineage) => winsOf(sample, "veteran", {}, { lineage }));
      const gaps = wins.map((share) => share - mean(wins));
      return {
        figure: lineages.map((id, index) => `${id} ${points(gaps[index])}`).join(", "),
        met: gaps.every((gap) => Math.abs(gap) <= 8),
      };
    },
  },
];
