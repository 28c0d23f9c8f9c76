import { describe, expect, it } from "vitest";
import { type Player, useBrowser } from "../support/browser";

const browser = useBrowser();

const CENTRE = { x: 960, y: 540 };
const BEAT_SECONDS = 0.25;
const WHEEL_SUMMONS = 3;
const CONTROLLER = 'GetComponent("script.NecromancerController")';

/** What a player sees of the arena: the nearest enemy and corpse, from the hero, and the HUD's figures. */
const GLANCE = `
  local arena = _UserService.LocalPlayer:${CONTROLLER}.Feed.pilot.arena
  local function nearest(pool, kind)
    local best = { distance = 999, x = 0, y = 0 }
    for place = 1, pool.count do
      local thing = pool.items[place]
      local x, y = thing.x - arena.hero.x, thing.y - arena.hero.y
      local distance = math.sqrt(x * x + y * y)
      if thing.kind == kind and distance < best.distance then best = { distance = distance, x = x, y = y } end
    end
    return best
  end
  return {
    foe = nearest(arena.foes), corpse = nearest(arena.pickups, "corpse"), seconds = arena.tick / 30,
    corpses = arena.corpses, hasCards = #arena.growth.offer > 0, isOver = arena.outcome ~= nil,
    canSummon = arena.corpses > 0 and arena.legion.slotsUsed < arena.stats.summonSlots
      and arena.tick >= arena.legion.summonReadyAt,
  }`;

interface Spot {
  distance: number;
  x: number;
  y: number;
}

interface Glance {
  foe: Spot;
  corpse: Spot;
  seconds: number;
  corpses: number;
  hasCards: boolean;
  isOver: boolean;
  canSummon: boolean;
}

const glance = (player: Player) => player.evaluate(GLANCE, "client") as Promise<Glance>;

function keysTowards({ x, y }: Spot) {
  return [x > 0.5 && "d", x < -0.5 && "a", y > 0.5 && "w", y < -0.5 && "s"].filter((key) => key !== false);
}

/** Backs away from what is close, and else gathers corpses. */
function footwork({ foe, corpse }: Glance) {
  if (foe.distance < 2.5) return keysTowards({ ...foe, x: -foe.x, y: -foe.y });
  return corpse.distance < 6 ? keysTowards(corpse) : [];
}

async function summonThroughWheel(player: Player) {
  await player.down({ x: CENTRE.x, y: CENTRE.y + 200 }, "right");
  await player.advance(0.3);
  const wasOpen = await player.isShown("text=스켈레톤 워리어");
  await player.up("right");
  return wasOpen;
}

describe("Survival in Chromium", () => {
  it("is played for a minute with keys and mouse, summoning through the wheel, and paid by the server", async () => {
    const player = await browser.open({ TestMode: "survival", TestSeed: 1 });
    await player.waitFor("Weapons/Staff");
    await player.click("Weapons/Staff");
    await player.waitFor("Hud/Hp");
    await player.down({ x: CENTRE.x + 200, y: CENTRE.y });
    let wheels = 0;
    for (let seen = await glance(player); seen.seconds < 61; seen = await glance(player)) {
      const { foe } = seen;
      expect(seen.isOver, `alive at ${seen.seconds} s`).toBe(false);
      if (seen.hasCards) await player.press("2");
      else if (seen.canSummon && wheels < WHEEL_SUMMONS) wheels += Number(await summonThroughWheel(player));
      else if (seen.canSummon) await player.click(CENTRE, "right");
      else {
        await player.hover({
          x: CENTRE.x + (200 * foe.x) / foe.distance,
          y: CENTRE.y - (200 * foe.y) / foe.distance,
        });
        if (foe.distance < 1.5 && seen.corpses >= 2) await player.press("e");
        await player.press(footwork(seen), BEAT_SECONDS);
      }
    }
    await player.up();
    expect(wheels).toBe(WHEEL_SUMMONS);
    expect((await player.look("Wave/Clock")).text).toMatch(/^1:0\d$/);
    if ((await glance(player)).hasCards) await player.press("2");

    await player.press("Escape");
    await player.click("Pause/Panel/Quit");
    await player.click("Pause/Panel/Quit");
    await player.advance(1);
    const figure = async (name: string) => Number((await player.look(`Result/Panel/${name}/Value`)).text);
    expect((await player.look("Result/Panel/Why")).text).toBe("런을 포기했습니다.");
    expect(await figure("Minions")).toBeGreaterThanOrEqual(3);
    expect(await figure("Kills")).toBeGreaterThan(20);
    const coins = await figure("Coins");
    expect(coins).toBeGreaterThan(30);

    await player.click("Result/Panel/MetaShop");
    await player.click("Offers/Offer1");
    expect((await player.look("Purse/Coins/Value")).text).toBe(`${coins - 10}`);
  });

  it("is played on a phone with two fingers", async () => {
    const player = await browser.open({ TestMode: "survival", TestSeed: 1, phone: true });
    const summary = async () =>
      (await player.evaluate(`return _UserService.LocalPlayer:${CONTROLLER}:GetArena()`, "client")) as Record<
        string,
        unknown
      >;
    await player.waitFor("Weapons/Arrow");
    await player.click("Weapons/Arrow");
    await player.waitFor("Hud/Pad");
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
