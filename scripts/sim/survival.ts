import { mixHash } from "../../src/core/random";
import type { SimOptions, SimReport } from "../sim";
import { botPlayer } from "./bot-player";

/** The runs go to these players in turn; each round of them swaps the weapon. */
const PLAYERS = [
  { name: "never summons", style: "loner", hasMeta: false },
  { name: "no meta upgrades", style: "competent", hasMeta: false },
  { name: "all meta upgrades", style: "competent", hasMeta: true },
];
const WEAPONS = ["staff", "arrow"];
const FIRST_BOSS_WAVE = 5;

interface Game {
  player: string;
  weapon: string;
  seed: number;
  /** Set when a script failed; the other fields are then missing. */
  error?: string;
  ending?: string;
  wave?: number;
  level?: number;
  seconds?: number;
  coins?: number;
  killer?: { foe: string; attack: string };
  digest?: number;
}

export interface SurvivalReport extends SimReport {
  games: Game[];
}

const PROGRAM = `
local bot = server:module("bots/survival")
local results = {}
for index, game in ipairs(input) do
  local setup = { mode = "survival", seed = game.seed, weapon = game.weapon, meta = game.hasMeta and bot.fullMeta() or {} }
  local succeeded, result = pcall(bot.playArena, setup, game.style)
  if succeeded then
    -- JSON has no spelling for an empty Lua table.
    for name, value in pairs(result) do
      if type(value) == "table" and next(value) == nil then result[name] = nil end
    end
  end
  results[index] = succeeded and result or { error = tostring(result) }
  played()
end
return emulator.encodeJson(results)`;

/** Bots play whole runs on the built scripts. `native` chooses the system's Lua over the embedded VM. */
export async function simulate(options: SimOptions, native?: boolean): Promise<SurvivalReport> {
  const { runs, seed } = options;
  const plans = Array.from({ length: runs }, (_, index) => ({
    ...PLAYERS[index % PLAYERS.length],
    weapon: WEAPONS[Math.floor(index / PLAYERS.length) % WEAPONS.length],
    seed: mixHash(seed, index),
  }));
  const play = await botPlayer(options, native);
  const results: Partial<Game>[] = JSON.parse(await play(PROGRAM, plans));
  const games = plans.map(({ name, weapon, seed }, index) => ({
    player: name,
    weapon,
    seed,
    ...results[index],
  }));
  return {
    runs,
    wins: games.filter((game) => game.ending === "won").length,
    errors: games.filter((game) => game.error !== undefined).length,
    digest: games.reduce((hash, game) => mixHash(hash, game.digest ?? 0), 0),
    games,
  };
}

function row(player: string, weapon: string, ...figures: (string | number)[]): string {
  return player.padEnd(20) + weapon.padEnd(8) + figures.map((figure) => `${figure}`.padStart(11)).join("");
}

function summary(games: Game[]): string[] {
  if (games.length === 0) return [];
  const waves = games.map((game) => game.wave ?? 0).sort((a, b) => a - b);
  const coins = games.reduce((sum, game) => sum + (game.coins ?? 0), 0) / games.length;
  const reached = waves.filter((wave) => wave >= FIRST_BOSS_WAVE).length;
  const won = games.filter((game) => game.ending === "won").length;
  const spread = `${waves[0]}/${waves[Math.floor(waves.length / 2)]}/${waves.at(-1)}`;
  return [row(games[0].player, games[0].weapon, games.length, spread, reached, won, Math.round(coins))];
}

export function describe({ runs, wins, errors, digest, games }: SurvivalReport): string {
  const rows = PLAYERS.flatMap(({ name }) =>
    WEAPONS.flatMap((weapon) =>
      summary(games.filter((game) => game.player === name && game.weapon === weapon)),
    ),
  );
  const failed = games.find((game) => game.error !== undefined);
  return [
    row("Bot", "Weapon", "Runs", "Last wave", `Wave ${FIRST_BOSS_WAVE}+`, "Won", "Coins"),
    ...rows,
    "",
    "The last wave is given as least/median/most, and coins as the mean.",
    `Won ${wins} of ${runs} runs, with ${errors} errors. Digest ${digest}.`,
    ...(failed === undefined ? [] : [`First error, with seed ${failed.seed}: ${failed.error}`]),
  ].join("\n");
}
