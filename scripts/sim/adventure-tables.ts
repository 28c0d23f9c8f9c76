import type { AdventureReport } from "./adventure-report";

type Cell = string | number;

function percent(part: number, whole: number): string {
  return whole === 0 ? "-" : `${Math.round((100 * part) / whole)}%`;
}

function table(heads: string[], rows: Cell[][]): string {
  const lines = [heads, ...rows].map((row) => row.map(String));
  const widths = heads.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((line) => line.map(align).join("  ")).join("\n");
}

export function describe(report: AdventureReport): string {
  const { players, cards, battles, enemies, quests } = report;
  return [
    [
      `${report.runs} runs, ${report.wins} won, ${report.errors} errors, digest ${report.digest}`,
      ...report.faults,
    ].join("\n"),
    table(
      ["Player", "runs", "wins", "win rate", "floors", "deaths"],
      players.map((row) => [
        row.player,
        row.runs,
        row.wins,
        percent(row.wins, row.runs),
        row.floors,
        row.deaths,
      ]),
    ),
    "The rest counts the sensible bot's Hardcore runs.\n" +
      `It fills all seven slots after ${report.dressedAfter} floors, and meets the last boss at level ${report.finalLevel}.`,
    table(
      ["Card", "offered", "pick rate", "runs", "win rate"],
      cards.map((row) => [
        row.card,
        row.offered,
        percent(row.picked, row.offered),
        row.runs,
        percent(row.wins, row.runs),
      ]),
    ),
    table(
      ["Enemy", "deaths"],
      enemies.map((row) => [row.enemy, row.deaths]),
    ),
    table(
      ["Battle", "met", "HP lost", "deaths"],
      battles.map((row) => [row.battle, row.met, row.hpLost, row.deaths]),
    ),
    table(
      ["Quest", "taken", "completed"],
      quests.map((row) => [row.quest, row.taken, percent(row.done, row.taken)]),
    ),
  ].join("\n\n");
}
