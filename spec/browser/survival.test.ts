import { describe, expect, it } from "vitest";
import {
  CONTROLLER,
  enterArena,
  glance,
  HERO_ON_SCREEN,
  playBeat,
  playUntil,
  readAndClick,
} from "../../scripts/screenshot/arena-play";
import { type Player, useBrowser } from "../support/browser";

const browser = useBrowser();

const WHEEL_SUMMONS = 3;

async function summonThroughWheel(player: Player) {
  await player.down({ x: HERO_ON_SCREEN.x, y: HERO_ON_SCREEN.y + 200 }, "right");
  await player.advance(0.3);
  const wasOpen = await player.isShown("text=스켈레톤 워리어");
  await player.up("right");
  return wasOpen;
}

describe("Survival in Chromium", () => {
  it("is played for a minute with keys and mouse, summoning through the wheel, and paid by the server", async () => {
    const player = await browser.open({ TestMode: "survival", TestSeed: 1 });
    await enterArena(player, "Staff");
    let wheels = 0;
    for (let seen = await glance(player); seen.seconds < 61; seen = await glance(player)) {
      expect(seen.isOver, `alive at ${seen.seconds} s`).toBe(false);
      const usesWheel = seen.cardKey === 0 && seen.canSummon && wheels < WHEEL_SUMMONS;
      if (usesWheel) wheels += Number(await summonThroughWheel(player));
      else await playBeat(player, seen);
    }
    await player.up();
    expect(wheels).toBe(WHEEL_SUMMONS);
    expect((await player.look("Wave/Clock")).text).toMatch(/^1:0\d$/);
    await playUntil(player, ({ cardKey }) => cardKey === 0);

    await player.press("Escape");
    await readAndClick(player, "Pause/Panel/Quit");
    await readAndClick(player, "Pause/Panel/Quit");
    await player.advance(1);
    const figure = async (name: string) => Number((await player.look(`Result/Panel/${name}/Value`)).text);
    expect((await player.look("Result/Panel/Why")).text).toBe("런을 포기했습니다.");
    expect(await figure("Minions")).toBeGreaterThanOrEqual(3);
    expect(await figure("Kills")).toBeGreaterThan(20);
    const coins = await figure("Coins");
    expect(coins).toBeGreaterThan(30);

    await readAndClick(player, "Result/Panel/MetaShop");
    await readAndClick(player, "Offers/Offer1");
    expect((await player.look("Purse/Coins/Value")).text).toBe(`${coins - 10}`);
  });

  it("is played on a phone with two fingers", async () => {
    const player = await browser.open({ TestMode: "survival", TestSeed: 1, phone: true });
    const summary = async () =>
      (await player.evaluate(`return ${CONTROLLER}:GetArena()`, "client")) as Record<string, unknown>;
    await readAndClick(player, "Weapons/Arrow");
    await player.waitFor("Hud/Pad");
    await player.advance(0.5);
    await player.touch({ x: 400, y: 600 });
    await player.touch({ x: 400, y: 500 });
    await player.touch("Hud/Summon", 2);
    await player.advance(0.6);
    await player.lift(2);
    await player.lift();
    expect(await player.isShown("Wheel/Seat1")).toBe(true);
    await player.click("Wheel/Seat1");
    await player.click("Hud/Formation");
    await player.advance(5);
    const { x, y, formation, kills } = await summary();
    expect({ x, formation }).toEqual({ x: 0, formation: "charge" });
    expect(y).toBeGreaterThan(2);
    expect(kills).toBeGreaterThan(0);
  });
});
