// A boss of several bodies, whose fallen rise again unless their remains are spent.
import { type ArenaFoeId, FOES } from "../../content/arena/foes";
import { BOSSES } from "../../content/arena/rules";
import type { Band, Foe, Remains } from "../actors";
import { addCue, type Cue } from "../cues";
import { ownExtra } from "./extra";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { distanceBetween } from "../world/geometry";
import { dropCorpses } from "../world/pickups";
import { spawnFoe } from "./spawn";

/** The bodies enter in a row, this far apart. */
const BODY_GAP = 2.5;

function join(band: Band, body: Foe): Foe {
  ownExtra(body).band = band;
  band.standing += 1;
  return body;
}

/** A boss, with its other bodies if it has any. */
export function spawnBoss(arena: Arena, id: ArenaFoeId, x: number, y: number): Foe {
  const leader = spawnFoe(arena, id, x, y);
  const others = leader.stats.band?.with;
  if (others === undefined) return leader;
  const band = { leader: id, standing: 0 };
  for (let i = 0; i < others.length; i++) {
    const aside = (Math.floor(i / 2) + 1) * (i % 2 === 0 ? -BODY_GAP : BODY_GAP);
    join(band, spawnFoe(arena, others[i] as ArenaFoeId, x + aside, y));
  }
  return join(band, leader);
}

/** A body has fallen. Says whether its band fights on; if not, none of it rises again. */
export function leaveRemains(arena: Arena, { id, x, y }: Foe, band: Band): boolean {
  band.standing -= 1;
  if (band.standing === 0) {
    arena.remains = arena.remains.filter((remains) => remains.band !== band);
    return false;
  }
  const risesAt = arena.tick + ticksOf(FOES[band.leader].band!.seconds);
  arena.remains.push({ id, x, y, band, fellAt: arena.tick, risesAt });
  return true;
}

function remove(arena: Arena, gone: Remains): void {
  arena.remains = arena.remains.filter((remains) => remains !== gone);
}

function spend(arena: Arena, remains: Remains): void {
  remove(arena, remains);
  dropCorpses(arena, remains, BOSSES.remains.corpses);
  addCue(arena.cues, "remainsSpent", remains, 0, remains.id);
}

function rise(arena: Arena, remains: Remains): void {
  const { id, x, y, band } = remains;
  const body = join(band, spawnFoe(arena, id, x, y));
  remove(arena, remains);
  body.hp *= FOES[band.leader].band!.hp;
  addCue(arena.cues, "foeRose", body, 0, id);
}

export function tendRemains(arena: Arena): void {
  for (const remains of arena.remains) {
    if (distanceBetween(arena.hero, remains) <= BOSSES.remains.radius) spend(arena, remains);
    else if (arena.tick >= remains.risesAt) rise(arena, remains);
  }
}

/** As with any corpse, Explode spends only what lay there before. */
export function blastRemains(arena: Arena, explosion: Cue): void {
  for (const remains of arena.remains) {
    if (remains.fellAt < arena.tick && distanceBetween(explosion, remains) <= explosion.amount)
      spend(arena, remains);
  }
}
