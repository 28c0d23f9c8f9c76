import { describe, expect, it } from "vitest";
import { fullMeta, playArena } from "../../bots/survival";
import type { Bot } from "../../bots/survival-variants";
import { mean } from "../../scripts/balance/row";
import { runsOf } from "../../scripts/balance/survival-runs";
import { botPlayer } from "../../scripts/sim/bot-player";
import type { SurvivalSetup } from "../../src/arena/setup";
import { UPGRADES } from "../../src/content/arena/upgrades";
import { idsOf } from "../../src/core/records";

const ON_LUA = `
local bot, runs = server:module("bots/survival"), {}
for index, game in ipairs(input) do
  local run = bot.playArena(game.setup, game.bot)
  runs[index] = { digest = run.digest, seconds = run.seconds, kills = run.kills, damage = run.damage }
end
return emulator.encodeJson(runs)`;

describe("Survival's rules under Node", () => {
  it("play the very runs that the built scripts do", async () => {
    const start = { mode: "survival", weapon: "arrow", meta: fullMeta() } as const;
    const games: { setup: SurvivalSetup; bot: Bot }[] = [
      { setup: { ...start, seed: 1, wave: 19, lineage: "widow" }, bot: "veteran" },
      { setup: { ...start, seed: 2, wave: 7, lineage: "leech", toll: 10, weapon: "staff" }, bot: "veteran" },
      { setup: { ...start, seed: 3, meta: {} }, bot: "competent" },
    ];
    const onLua = JSON.parse(await (await botPlayer({ runs: games.length, seed: 1 }))(ON_LUA, games));
    for (const [index, { setup, bot }] of games.entries()) {
      const { digest, seconds, kills, damage } = playArena(setup, bot);
      expect(kills).toBeGreaterThan(10);
      expect(onLua[index]).toMatchObject({ digest, seconds, kills, damage });
    }
  });
});

describe("the curve", () => {
  const sample = { seeds: 2, firstSeed: 1 };
  const lastWave = (...choice: Parameters<typeof runsOf>): number =>
    mean(runsOf(...choice).map(({ wave }) => wave));

  it("ends a hero without a legion well before one with, and that one well before one with every meta upgrade", () => {
    const [alone, led] = (["loner", "veteran"] as const).map((bot) =>
      lastWave(sample, bot, {}, { meta: {} }),
    );
    expect(alone).toBeLessThan(5);
    expect(led).toBeGreaterThan(alone + 2);
    expect(lastWave(sample, "veteran")).toBeGreaterThan(led + 4);
  });

  it("gives a full run about 30 level-ups, and two capstones", () => {
    const win = runsOf(sample, "veteran").find(({ ending }) => ending === "won")!;
    expect(Math.abs(win.level - 31)).toBeLessThanOrEqual(4);
    expect(idsOf(win.upgrades).filter((id) => UPGRADES[id].line)).toHaveLength(2);
  });
});
