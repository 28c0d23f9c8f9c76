// The Adventure's targets. A pair of figures is the baseline bot's, then the planner's.
import type { RunLog } from "../../bots/adventure-log";
import { playArena } from "../../bots/survival";
import { CARDS } from "../../src/content/cards/index";
import { ENCOUNTERS } from "../../src/content/combat/encounters";
import { GOODS } from "../../src/content/goods/index";
import { LINEAGES } from "../../src/content/lineages";
import { ACTS } from "../../src/content/run/acts";
import { pick, createRandom } from "../../src/core/random";
import { idsOf } from "../../src/core/records";
import { townNode, type MapNode } from "../../src/run/map";
import { generateWaysideMap } from "../../src/run/wayside-map";
import { runsOf, runsPlayed, USUAL_SEEDS, winsAmong, winsOf } from "./adventure-runs";
import { type Gift, screened } from "./adventure-trials";
import { mean, percent, points, type Reading, type Row, type Sample, seedsOf } from "./row";

const LADDER = [
  { toll: 0, wins: 60 },
  { toll: 5, wins: 25 },
  { toll: 10, wins: 5 },
];
const ABOUT = 10;
const MOST_DEATHS = 10;
/** Of the screened cards and goods, so many of the likeliest to miss the goal play whole runs. */
const FINALISTS = 3;

/** A goal is met only if it holds for both bots. */
function withBoth(measure: (sample: Sample, plans: boolean) => Reading): Row["measure"] {
  return (sample) => {
    const [baseline, planner] = [measure(sample, false), measure(sample, true)];
    return {
      figure: `baseline ${baseline.figure}; planner ${planner.figure}`,
      met: baseline.met && planner.met,
    };
  };
}

/** Whether each step of a random walk from the town to the boss offered more than one kind of node. */
function choicesOnTheWay(seed: number, act: number): boolean[] {
  const { byId } = generateWaysideMap([seed, 1], act);
  const random = createRandom([seed, act]);
  const steps: boolean[] = [];
  for (let node = byId.get(townNode())!; node.next.length > 0;) {
    const ways: MapNode[] = node.next.map((id) => byId.get(id)!);
    steps.push(new Set(ways.map(({ kind }) => kind)).size > 1);
    node = pick(random, ways);
  }
  return steps;
}

/** How much of what one win met the next win met too, in percent. */
function sharedByWins(sample: Sample, listOf: (run: RunLog) => string[]): number {
  const lists = runsOf(sample)
    .filter(({ won }) => won)
    .map((run) => [...new Set(listOf(run))]);
  return mean(
    lists.slice(1).map((list, last) => mean(list.map((id) => (lists[last].includes(id) ? 100 : 0)))),
  );
}

function gainsOf(sample: Sample, gifts: Gift[], isFair: (gain: number) => boolean): Reading {
  const gains = gifts.map((gift) => winsOf(sample, gift) - winsOf(sample, { player: gift.player }));
  return {
    figure: gifts.map(({ card, good }, index) => `${card ?? good} ${points(gains[index])}`).join(", "),
    met: gains.every(isFair),
  };
}

function runsWithADeath(sample: Sample, plans: boolean): RunLog[] {
  return runsOf(sample, { plans, mode: "adventure", patience: MOST_DEATHS }).filter((run) => run.deaths > 0);
}

export const ADVENTURE_ROWS: Row[] = [
  {
    id: "adventure-bosses",
    target: "Boss line-ups in the Adventure",
    goal: "27",
    measure: () => {
      const bosses = Object.values(ENCOUNTERS).filter(({ kind }) => kind === "boss");
      const lineUps = ACTS.reduce(
        (count, _, index) => count * bosses.filter(({ act }) => act === index + 1).length,
        1,
      );
      return { figure: `${lineUps}`, met: lineUps >= 27 };
    },
  },
  {
    id: "forks",
    target: "Steps that offer different node kinds",
    goal: "45% or more",
    measure: (sample) => {
      const steps = seedsOf(sample, USUAL_SEEDS).flatMap((seed) =>
        ACTS.flatMap((_, index) => choicesOnTheWay(seed, index + 1)),
      );
      const share = mean(steps.map((isChoice) => (isChoice ? 100 : 0)));
      return { figure: percent(share), met: share >= 45 };
    },
  },
  {
    id: "encounters",
    target: "Encounters shared by two winning Adventures",
    goal: "45% or less",
    measure: (sample) => {
      const share = sharedByWins(sample, ({ battles }) =>
        battles.map(({ name }) => name).filter((name) => name in ENCOUNTERS),
      );
      return { figure: percent(share), met: share <= 45 };
    },
  },
  {
    id: "offers",
    target: "Grave goods shared by two winning Adventures' offers",
    goal: "45% or less",
    measure: (sample) => {
      const share = sharedByWins(sample, (run) => run.goodsOffered);
      return { figure: percent(share), met: share <= 45 };
    },
  },
  {
    id: "card-picks",
    target: "Hardcore wins: careful against random card picks",
    goal: "A gap of 20 points",
    measure: withBoth((sample, plans) => {
      const [careful, random] = [winsOf(sample, { plans }), winsOf(sample, { plans, randomPicks: true })];
      return { figure: `${percent(careful)} and ${percent(random)}`, met: careful - random >= 20 };
    }),
  },
  {
    id: "cards",
    target: "Most that one added starting card raises the baseline's wins",
    goal: "12 points",
    measure: (sample) => {
      const gifts = idsOf(CARDS)
        .filter((id) => ["common", "uncommon", "rare"].includes(CARDS[id].rarity))
        .map((id) => ({ card: id, player: CARDS[id].build }));
      return gainsOf(sample, screened(gifts).slice(0, FINALISTS), (gain) => gain <= 12);
    },
  },
  {
    id: "goods",
    target: "The best and the worst grave goods, held from the start by the baseline in their build",
    goal: "+2 to +15 points",
    measure: (sample) => {
      // One fight cannot show what a good carries into the next.
      const inOneFight = idsOf(GOODS).filter(
        (id) => !(GOODS[id].laws?.keptCorpses ?? GOODS[id].laws?.keptMinions),
      );
      const gifts = inOneFight.map((id) => ({ good: id, player: GOODS[id].build }));
      const ranked = screened(gifts);
      const extremes = [...ranked.slice(0, FINALISTS), ...ranked.slice(-FINALISTS)];
      return gainsOf(sample, extremes, (gain) => gain >= 2 && gain <= 15);
    },
  },
  {
    id: "finishes",
    target: `Finishes after a death, with one fight at each revival and ${MOST_DEATHS} deaths at most`,
    goal: "75% to 90%",
    measure: withBoth((sample, plans) => {
      const runs = runsWithADeath(sample, plans);
      const wins = winsAmong(runs);
      return { figure: `${percent(wins)} of ${runs.length}`, met: wins >= 75 && wins <= 90 };
    }),
  },
  {
    id: "deaths",
    target: "Deaths in those runs, median",
    goal: "3 or fewer",
    measure: withBoth((sample, plans) => {
      const deaths = runsWithADeath(sample, plans).map((run) => run.deaths);
      const median = deaths.sort((a, b) => a - b)[Math.floor(deaths.length / 2)];
      return { figure: `${median ?? "no data"}`, met: median <= 3 };
    }),
  },
  {
    id: "adventure-tolls",
    target: "Hardcore at Tolls 0, 5 and 10, with the planner",
    goal: `60%, 25% and 5%, within ${ABOUT} points`,
    measure: (sample) => {
      const wins = LADDER.map(({ toll }) => winsOf(sample, { plans: true, toll }));
      const met = LADDER.every((rung, index) => Math.abs(wins[index] - rung.wins) <= ABOUT);
      return { figure: wins.map(percent).join(", "), met };
    },
  },
  {
    id: "adventure-lineages",
    target: "Each lineage in its own build against the mean, in Hardcore",
    goal: "Within 8 points",
    measure: withBoth((sample, plans) => {
      const lineages = Object.keys(LINEAGES);
      const wins = lineages.map((lineage) =>
        winsOf(sample, { plans, lineage, player: LINEAGES[lineage].adventure.build }),
      );
      const gaps = wins.map((share) => share - mean(wins));
      return {
        figure: lineages.map((id, index) => `${id} ${points(gaps[index])}`).join(", "),
        met: gaps.every((gap) => Math.abs(gap) <= 8),
      };
    }),
  },
  {
    id: "seals",
    target: "HP lost in an ambush: sealing the best cards against sealing none",
    goal: "30% less",
    measure: withBoth((sample, plans) => {
      const ambushes = runsOf(sample, { plans }).flatMap((run) => run.ambushes);
      const bot = plans ? "veteran" : "competent";
      const sealed = mean(ambushes.map(({ hpLost }) => hpLost));
      const bare = mean(
        ambushes.map(({ setup }) => Math.max(0, setup.hp - playArena(setup, bot, { sealsNothing: true }).hp)),
      );
      const saved = 100 - (100 * sealed) / bare;
      return {
        figure: `${sealed.toFixed(1)} and ${bare.toFixed(1)}, ${percent(saved)} less`,
        met: saved >= 30,
      };
    }),
  },
  {
    id: "soundness",
    target: "Adventures played, by these rows and a random bot, with no error or dead end",
    goal: "1,000 or more",
    measure: (sample) => {
      runsOf(sample);
      runsOf(sample, { player: "random" });
      return { figure: runsPlayed().toLocaleString("en"), met: runsPlayed() >= 1000 };
    },
  },
];
