import { createHash } from "node:crypto";
import type { Entry, RunLog } from "../../bots/adventure-log";

const BUILDS = ["swarm", "explosion", "plague"] as const;

export interface Played {
  entry: Entry;
  log: RunLog;
}

export interface AdventureReport {
  runs: number;
  wins: number;
  errors: number;
  digest: string;
  /** A line for each run with an error. */
  faults: string[];
  players: { player: string; runs: number; wins: number; floors: number; deaths: number }[];
  /** The tables below count the sensible bot's Hardcore runs. */
  finalLevel: number;
  dressedAfter: number;
  cards: { card: string; offered: number; picked: number; runs: number; wins: number }[];
  battles: { battle: string; met: number; hpLost: number; deaths: number }[];
  enemies: { enemy: string; deaths: number }[];
  quests: { quest: string; taken: number; done: number }[];
}

/** Of every ten runs: seven sensible and one random in Hardcore, one plain Adventure, and one with three deaths. */
export function entryFor(seed: number, index: number): Entry {
  const base = { seed: (seed * 1_000_003 + index) % 2 ** 31, player: BUILDS[index % BUILDS.length] };
  const turn = index % 10;
  if (turn === 1) return { ...base, mode: "adventure", deathWishes: 0 };
  if (turn === 2) return { ...base, mode: "hardcore", player: "random", deathWishes: 0 };
  if (turn === 3) return { ...base, mode: "adventure", deathWishes: 3 };
  return { ...base, mode: "hardcore", deathWishes: 0 };
}

function mean(values: number[]): number {
  return values.length === 0 ? 0 : Math.round((10 * values.reduce((a, b) => a + b)) / values.length) / 10;
}

function distinct(values: string[]): string[] {
  return [...new Set(values)].sort();
}

function count(values: string[], value: string): number {
  return values.filter((other) => other === value).length;
}

function isSensibleHardcore({ mode, player }: Entry): boolean {
  return mode === "hardcore" && player !== "random";
}

function playerRows(played: Played[]): AdventureReport["players"] {
  const groups: [string, (entry: Entry) => boolean][] = [
    ["hardcore, sensible", isSensibleHardcore],
    ...[...BUILDS, "random"].map((player): (typeof groups)[number] => [
      `hardcore, ${player}`,
      (entry) => entry.mode === "hardcore" && entry.player === player,
    ]),
    ["adventure, sensible", (entry) => entry.mode === "adventure" && entry.deathWishes === 0],
    ["adventure, dies 3 times", (entry) => entry.deathWishes > 0],
  ];
  return groups.map(([player, belongs]) => {
    const logs = played.filter(({ entry }) => belongs(entry)).map(({ log }) => log);
    return {
      player,
      runs: logs.length,
      wins: logs.filter((log) => log.won).length,
      floors: mean(logs.map((log) => log.floors)),
      deaths: mean(logs.map((log) => log.deaths)),
    };
  });
}

function cardRows(logs: RunLog[]): AdventureReport["cards"] {
  const offered = logs.flatMap((log) => log.offered);
  const picked = logs.flatMap((log) => log.picked);
  return distinct(offered).map((card) => {
    const holders = logs.filter((log) => log.picked.includes(card));
    const wins = holders.filter((log) => log.won).length;
    return { card, offered: count(offered, card), picked: count(picked, card), runs: holders.length, wins };
  });
}

function battleRows(logs: RunLog[]): Pick<AdventureReport, "battles" | "enemies"> {
  const all = logs.flatMap((log) => log.battles);
  const killers = all.flatMap(({ killer }) => killer ?? []);
  const battles = distinct(all.map(({ name }) => name)).map((battle) => {
    const met = all.filter(({ name }) => name === battle);
    const deaths = met.filter(({ killer }) => killer !== undefined).length;
    return { battle, met: met.length, hpLost: mean(met.map(({ hpLost }) => hpLost)), deaths };
  });
  const enemies = distinct(killers).map((enemy) => ({ enemy, deaths: count(killers, enemy) }));
  return {
    battles: battles.sort((a, b) => b.hpLost - a.hpLost),
    enemies: enemies.sort((a, b) => b.deaths - a.deaths),
  };
}

function questRows(logs: RunLog[]): AdventureReport["quests"] {
  const taken = logs.flatMap((log) => log.questsTaken);
  const done = logs.flatMap((log) => log.questsDone);
  return distinct(taken).map((quest) => ({ quest, taken: count(taken, quest), done: count(done, quest) }));
}

export function reportOn(played: Played[]): AdventureReport {
  const logs = played.filter(({ entry }) => isSensibleHardcore(entry)).map(({ log }) => log);
  const faults = played.flatMap(({ entry, log }) =>
    log.error === undefined ? [] : [`${JSON.stringify(entry)}: ${log.error}`],
  );
  const digests = played.map(({ log }) => log.digest).join();
  return {
    runs: played.length,
    wins: played.filter(({ log }) => log.won).length,
    errors: faults.length,
    digest: createHash("sha256").update(digests).digest("hex").slice(0, 16),
    faults,
    players: playerRows(played),
    finalLevel: mean(logs.map((log) => log.finalLevel).filter((level) => level > 0)),
    dressedAfter: mean(logs.map((log) => log.dressedAfter).filter((floors) => floors > 0)),
    cards: cardRows(logs),
    ...battleRows(logs),
    quests: questRows(logs),
  };
}
