// Plays Survival in the browser with real keys and mouse, for its test and its picture.
import type { Point } from "../../lib/preview/controls";
import type { Player } from "../../lib/preview/driver/player";

/** From the hero, in world units. */
interface Spot extends Point {
  distance: number;
}

export interface Glance {
  foe: Spot;
  corpse: Spot;
  seconds: number;
  corpses: number;
  minions: number;
  /** Enemies within eight units. */
  crowd: number;
  /** Attacks that are signalled, and have yet to strike. */
  telegraphs: number;
  /** The key of the level-up card or grave good to take, or 0 without an offer. */
  cardKey: number;
  isOver: boolean;
  hasRoom: boolean;
  canSummon: boolean;
}

export const HERO_ON_SCREEN: Point = { x: 960, y: 540 };
export const CONTROLLER = '_UserService.LocalPlayer:GetComponent("script.NecromancerController")';

const BEAT_SECONDS = 0.25;
/** The game takes a quicker press for the tail of the last one. */
const READING_SECONDS = 0.6;
const AIM_PIXELS = 200;

const GLANCE = `
  local arena = ${CONTROLLER}.Feed.pilot.arena
  local function nearest(pool, kind)
    local best, near = { distance = 999, x = 0, y = 0 }, 0
    for place = 1, pool.count do
      local thing = pool.items[place]
      local x, y = thing.x - arena.hero.x, thing.y - arena.hero.y
      local distance = math.sqrt(x * x + y * y)
      if distance < 8 then near = near + 1 end
      if thing.kind == kind and distance < best.distance then best = { distance = distance, x = x, y = y } end
    end
    return best, near
  end
  local liking = { slot = 9, autoSummon = 8, twinSummon = 7, legionHp = 6, armor = 5, vitality = 4, magnet = 3 }
  local cardKey, best, telegraphs = #arena.carried.offer > 0 and 1 or 0, -1, 0
  for key, id in ipairs(arena.growth.offer) do
    if (liking[id] or 0) > best then cardKey, best = key, liking[id] or 0 end
  end
  for place = 1, arena.hazards.count do
    if arena.hazards.items[place].activeAt > arena.tick then telegraphs = telegraphs + 1 end
  end
  local foe, crowd = nearest(arena.foes)
  local hasRoom = arena.legion.slotsUsed < arena.stats.summonSlots
  return {
    foe = foe, corpse = nearest(arena.pickups, "corpse"), seconds = arena.tick / 30, corpses = arena.corpses,
    minions = arena.minions.count, crowd = crowd, telegraphs = telegraphs, cardKey = cardKey,
    isOver = arena.outcome ~= nil,
    hasRoom = hasRoom, canSummon = hasRoom and arena.corpses > 0 and arena.tick >= arena.legion.summonReadyAt,
  }`;

/** What a player sees of the arena. */
export function glance(player: Player): Promise<Glance> {
  return player.evaluate(GLANCE, "client") as Promise<Glance>;
}

function keysTowards({ x, y }: Point): string[] {
  return [x > 0.5 && "d", x < -0.5 && "a", y > 0.5 && "w", y < -0.5 && "s"].filter((key) => key !== false);
}

/** Backs away from what is close, and else gathers corpses. */
function footwork({ foe, corpse }: Glance): string[] {
  if (foe.distance < 2.5) return keysTowards({ x: -foe.x, y: -foe.y });
  return corpse.distance < 6 ? keysTowards(corpse) : [];
}

/** A click on what has only just appeared counts as a stray one. */
export async function readAndClick(player: Player, target: string): Promise<void> {
  await player.waitFor(target);
  await player.advance(READING_SECONDS);
  await player.click(target);
}

/** From the weapon choice to a run that is under way, with the attack held down. */
export async function enterArena(player: Player, weapon: "Staff" | "Arrow"): Promise<void> {
  await readAndClick(player, `Weapons/${weapon}`);
  await player.waitFor("Hud/Briefing");
  await player.press("w");
  await player.down({ x: HERO_ON_SCREEN.x + AIM_PIXELS, y: HERO_ON_SCREEN.y });
}

/** Takes a card, summons, or fights for a quarter of a second. */
export async function playBeat(player: Player, seen: Glance): Promise<void> {
  const { foe, cardKey, hasRoom, canSummon, corpses } = seen;
  if (cardKey > 0) {
    await player.advance(READING_SECONDS);
    return player.press(`${cardKey}`, BEAT_SECONDS);
  }
  if (canSummon) return player.click(HERO_ON_SCREEN, "right");
  await player.hover({
    x: HERO_ON_SCREEN.x + (AIM_PIXELS * foe.x) / foe.distance,
    y: HERO_ON_SCREEN.y - (AIM_PIXELS * foe.y) / foe.distance,
  });
  if (foe.distance < 1.5 && corpses >= 2 && !hasRoom) await player.press("e");
  await player.press(footwork(seen), BEAT_SECONDS);
}

export async function playUntil(player: Player, isReached: (seen: Glance) => boolean): Promise<void> {
  for (let seen = await glance(player); !isReached(seen); seen = await glance(player)) {
    if (seen.isOver) throw new Error(`The run ended after ${seen.seconds} s. Try another TestSeed.`);
    await playBeat(player, seen);
  }
}
