// The two circles of a rest, and the hosts that the chosen omen sends.
import { type Host, type HostShape, OMEN_RULES, OMENS } from "../../content/arena/omens";
import { FIELD } from "../../content/arena/rules";
import { clamp } from "../../core/numbers";
import { shuffle } from "../../core/random";
import { idsOf } from "../../core/records";
import { addCue, type Point } from "../cues";
import { ownExtra } from "./extra";
import type { Arena, OmenCircle } from "../state";
import { ticksOf } from "../time";
import { slide } from "../world/field";
import { distanceBetween } from "../world/geometry";
import { entryPoint, entryTowards, sendBand, sendRing, withinWalls } from "./entries";
import { roomFor, spawnFoe } from "./spawn";

/** Between marchers, and how many of a column walk abreast. */
const MARCH_GAP = 0.95;
const COLUMN_WIDTH = 5;

export function drawCircles(arena: Arena, wave: number): void {
  const { hero, field } = arena;
  const { apart, radius } = OMEN_RULES.circles;
  const omens = idsOf(OMENS).filter((id) => OMENS[id].wave <= wave);
  const limit = Math.max(0, field.halfSize - apart - radius);
  shuffle(arena.random.omens, omens);
  arena.circles = omens.slice(0, 2).map((omen, place) => {
    const x = clamp(hero.x, -limit, limit) + (place === 0 ? -apart : apart);
    const circle = { x, y: hero.y, omen, stood: 0, chosen: false };
    slide(field, circle, FIELD.clearance, 0);
    return circle;
  });
}

function choose(arena: Arena, chosen: OmenCircle): void {
  for (const circle of arena.circles) circle.chosen = circle === chosen;
  addCue(arena.cues, "omenPicked", chosen, 0, chosen.omen);
}

export function standInCircles(arena: Arena): void {
  const { radius, seconds } = OMEN_RULES.circles;
  for (const circle of arena.circles) {
    circle.stood = distanceBetween(arena.hero, circle) <= radius ? circle.stood + 1 : 0;
    if (circle.stood >= ticksOf(seconds) && !circle.chosen) choose(arena, circle);
  }
}

/** The rest is over: hands the choice to the new wave. */
export function closeCircles(arena: Arena): void {
  const { wave, circles } = arena;
  wave.omens = circles
    .filter(({ chosen }) => chosen || arena.terms.bothOmens === true)
    .map(({ omen }) => omen);
  wave.chosenOmen = circles.find(({ chosen }) => chosen)?.omen;
  arena.circles = [];
}

/** From the left or the right, far enough to leave the screen on the other side. */
function sendMarch(arena: Arena, host: Host, from: Point, abreast: number): void {
  const { hero } = arena;
  const { halfWidth } = FIELD.entry;
  const start = withinWalls(arena, hero.x, from.x < hero.x ? -halfWidth : halfWidth);
  const way = start < hero.x ? 1 : -1;
  const count = roomFor(arena, host.count);
  for (let i = 0; i < count; i++) {
    const behind = Math.floor(i / abreast) * MARCH_GAP;
    const aside = ((i % abreast) - (abreast - 1) / 2) * MARCH_GAP;
    const foe = spawnFoe(arena, host.foe, start - way * behind, hero.y + aside);
    foe.act = "march";
    foe.firm = true;
    foe.dirX = way;
    foe.dirY = 0;
    foe.actUntil = arena.tick + Math.floor((2 * halfWidth + behind) / (foe.speed * (host.speed ?? 1)));
  }
}

const SENDERS: Record<HostShape, (arena: Arena, host: Host, from: Point) => void> = {
  ring: (arena, { foe, count }) => sendRing(arena, foe, count, arena.random.omens),
  band: (arena, { foe, count }, from) => sendBand(arena, foe, count, from, arena.random.omens),
  behind: (arena, { foe, count }) =>
    sendBand(arena, foe, count, entryTowards(arena, -arena.hero.dirX, -arena.hero.dirY), arena.random.omens),
  wall: (arena, host, from) => sendMarch(arena, host, from, host.count),
  column: (arena, host, from) => sendMarch(arena, host, from, COLUMN_WIDTH),
};

function sendHosts(arena: Arena, id: string): void {
  const { foes } = arena;
  const from = entryPoint(arena, arena.random.omens);
  for (const host of OMENS[id].hosts) {
    const first = foes.count;
    SENDERS[host.shape](arena, host, from);
    for (let i = first; i < foes.count; i++) {
      foes.items[i].speed *= host.speed ?? 1;
      if (id === arena.wave.chosenOmen) ownExtra(foes.items[i]).corpses = host.corpses;
    }
  }
  addCue(arena.cues, "omen", from, 0, id);
}

export function sendOmens(arena: Arena): void {
  const { omens, beganAt } = arena.wave;
  const every = ticksOf(OMEN_RULES.everySeconds);
  const since = arena.tick - beganAt - ticksOf(OMEN_RULES.firstSeconds);
  if (since < 0 || since % every !== 0) return;
  for (const id of omens) {
    if (since < every * OMENS[id].times) sendHosts(arena, id);
  }
}
