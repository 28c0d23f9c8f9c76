import { expect, it } from "vitest";
import { playRun } from "../../bots/adventure";
import type { Entry, RunLog } from "../../bots/adventure-log";
import { botPlayer } from "../../scripts/sim/bot-player";

const ON_LUA = `
local playRun, logs = server:module("bots/adventure").playRun, {}
for index, entry in ipairs(input) do logs[index] = playRun(entry) end
return server:module("core/codec").encode(logs)`;

it("plays under Node the very Adventures that the built scripts do", async () => {
  const start = { mode: "hardcore", deathWishes: 0, toll: 10 } as const;
  const entries: Entry[] = [
    { ...start, seed: 1, player: "explosion", lineage: "powderMonk", good: "phoenixCinder" },
    { ...start, seed: 2, player: "swarm", plans: true },
  ];
  const play = await botPlayer({ runs: entries.length, seed: 1 });
  const onLua: RunLog[] = JSON.parse(await play(ON_LUA, entries));
  for (const [index, entry] of entries.entries()) {
    const { digest, floors, battles, error } = playRun(entry);
    expect(error).toBeUndefined();
    expect(floors).toBeGreaterThan(5);
    expect(onLua[index]).toMatchObject({ digest, floors, battles: JSON.parse(JSON.stringify(battles)) });
  }
});
