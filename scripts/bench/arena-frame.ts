import type { Player } from "../../lib/preview/driver/player";
import { readAndClick } from "../screenshot/arena-play";
import { BrowserGame } from "../screenshot/browser-game";

const FRAMES = 300;
const CONTROLLER = 'GetComponent("script.NecromancerController")';
const ARENAS = {
  client: `_UserService.LocalPlayer:${CONTROLLER}.Feed.pilot.arena`,
  server: `_UserService.UserEntities.Values[1]:${CONTROLLER}.Host.replay.arena`,
};

/** A hero who neither dies nor levels up, with a full legion that lasts. */
const LAST_WAVE = `
  arena.hero.hp, arena.hero.maxHp, arena.growth.level = 1e6, 1e6, 999
  arena.wave = module("arena/foes/waves").createWave(20, arena.tick + 1, arena.terms)
  for place = 1, 15 do
    module("arena/legion/legion").raiseMinion(arena, arena.legion.roster[place % 6 + 1], place / 4, 1).hp = 1e6
  end`;

/** As many enemies as the arena allows, all in sight, and too tough to thin out. */
const FULL_FIELD = `
  for place = arena.foes.count + 1, module("content/arena/rules").FIELD.mostFoes do
    local x, y = arena.hero.x + place % 20 - 10, arena.hero.y + place // 25 - 6
    local foe = module("arena/foes/spawn").spawnFoe(arena, "swarmer", x, y)
    foe.hp, foe.maxHp = 1e6, 1e6
  end`;

/** Changes both arenas alike in a pause, so that the server goes on replaying. */
async function arrange(player: Player, lua: string): Promise<void> {
  await player.press("Escape");
  await player.advance(2);
  for (const side of ["client", "server"] as const) {
    await player.evaluate(`local arena = ${ARENAS[side]} ${lua}`, side);
  }
  await player.press("Escape");
}

/** The hero runs, so that everything on screen moves. */
async function frameMs(player: Player, key: string): Promise<number> {
  await player.page.keyboard.down(key);
  const { cpu } = await player.measure(FRAMES);
  await player.page.keyboard.up(key);
  if (await player.isShown("Result/Panel")) throw new Error("The run ended while it was being measured.");
  return Math.round(cpu * 10) / 10;
}

/** Milliseconds of CPU for a frame of the preview in Chromium: client, server and scene changes, without drawing. */
export async function measure(): Promise<{ previewWave20Ms: number; previewFullFieldMs: number }> {
  const game = await BrowserGame.start();
  try {
    await game.serve();
    const player = await game.open({ TestMode: "survival", TestSeed: 7 });
    await readAndClick(player, "Weapons/Staff");
    await player.waitFor("Hud/Hp");
    await arrange(player, LAST_WAVE);
    await player.advance(20);
    const previewWave20Ms = await frameMs(player, "d");
    await arrange(player, FULL_FIELD);
    await player.advance(1);
    return { previewWave20Ms, previewFullFieldMs: await frameMs(player, "a") };
  } finally {
    await game.close();
  }
}
