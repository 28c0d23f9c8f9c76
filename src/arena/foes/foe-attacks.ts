// Special attacks. Each is signalled first, and lands when its warning is over.
import type { Aid, Blast, Dash, Guard, SpecialAttack, Swing, Volley } from "../../content/arena/attack-kinds";
import { type AttackId, ATTACKS } from "../../content/arena/attacks";
import { BOSSES, LEGION } from "../../content/arena/rules";
import { nextFraction } from "../../core/random";
import type { Foe, FoeAct, Hazard } from "../actors";
import { addCue } from "../cues";
import { damageOf, factorOf } from "./foe-powers";
import { distanceBetween, pointAlong, rotate } from "../world/geometry";
import { noMarks } from "../world/marks";
import { acquire } from "../world/pool";
import { fire } from "../world/fire";
import { leaveField } from "./fall";
import { callHelpers } from "./helpers";
import { rob } from "./hoards";
import { ownExtra } from "./extra";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";

export function specialOf(id: AttackId): SpecialAttack {
  return ATTACKS[id] as SpecialAttack;
}

/** A circle of no size yet, at the enemy and facing its way. */
function markGround(arena: Arena, foe: Foe, attack: Swing | Blast | Dash): Hazard {
  const hazard = acquire(arena.hazards);
  hazard.shape = "circle";
  hazard.look = attack.look;
  hazard.x = foe.x;
  hazard.y = foe.y;
  hazard.dirX = foe.dirX;
  hazard.dirY = foe.dirY;
  hazard.reach = 0;
  hazard.breadth = 0;
  hazard.bornAt = arena.tick;
  hazard.activeAt = foe.actUntil;
  hazard.endsAt = foe.actUntil + ticksOf(attack.lasts);
  hazard.growTicks = 0;
  hazard.pulseTicks = attack.kind === "dash" ? 0 : ticksOf(attack.pulse ?? 0);
  hazard.damage = damageOf(arena, foe, attack.power);
  hazard.againstMinions =
    (attack.againstMinions ?? 1) * (foe.stats.rank === "boss" ? LEGION.fromBossGround : 1);
  hazard.knockback = attack.knockback;
  hazard.attack = foe.extra.using;
  hazard.owner = foe;
  hazard.ownerSerial = foe.serial;
  hazard.marks = noMarks(hazard.marks);
  return hazard;
}

function markSwing(arena: Arena, foe: Foe, swing: Swing): void {
  const hazard = markGround(arena, foe, swing);
  hazard.shape = swing.shape;
  hazard.reach = swing.reach;
  hazard.breadth = swing.breadth;
}

function markDash(arena: Arena, foe: Foe, dash: Dash): void {
  const hazard = markGround(arena, foe, dash);
  hazard.shape = "lane";
  hazard.growTicks = ticksOf(dash.seconds);
  hazard.reach = foe.speed * dash.speed * hazard.growTicks + foe.radius;
  hazard.breadth = 2 * foe.radius;
}

function markBlast(arena: Arena, foe: Foe, blast: Blast): void {
  for (let i = 0; i < blast.count; i++) {
    const hazard = markGround(arena, foe, blast);
    hazard.reach = blast.radius;
    hazard.x = foe.extra.goalX;
    hazard.y = foe.extra.goalY;
    if (blast.pattern === "row") {
      const aside = Math.ceil(i / 2) * (i % 2 === 0 ? -blast.spread : blast.spread);
      hazard.x -= foe.dirY * aside;
      hazard.y += foe.dirX * aside;
    } else if (i > 0) {
      hazard.x += (2 * nextFraction(arena.random.fight) - 1) * blast.spread;
      hazard.y += (2 * nextFraction(arena.random.fight) - 1) * blast.spread;
    }
  }
}

function setAct(arena: Arena, foe: Foe, act: FoeAct, seconds: number): void {
  foe.act = act;
  foe.actUntil = arena.tick + ticksOf(seconds);
}

export function startCooldown(arena: Arena, foe: Foe, id: AttackId): void {
  ownExtra(foe).readyAt[id] = arena.tick + ticksOf(specialOf(id).cooldown / factorOf(arena, foe, "haste"));
}

function loose(arena: Arena, foe: Foe, volley: Volley): void {
  const { hero } = arena;
  for (let i = 0; i < volley.count; i++) {
    const shot = fire(arena, volley.look, foe, hero.x - foe.x, hero.y - foe.y, volley.speed, volley.range);
    if (volley.count > 1) rotate(shot, volley.degrees * (i / (volley.count - 1) - 0.5));
    shot.radius = volley.radius;
    shot.damage = damageOf(arena, foe, volley.power);
    shot.foe = foe.id;
    shot.attack = foe.extra.using;
    shot.turn = volley.turnDegrees / TICKS_PER_SECOND;
  }
}

function aidOthers(arena: Arena, foe: Foe, aid: Aid): void {
  const { items, count } = arena.foes;
  for (let i = 0; i < count; i++) {
    const other = items[i];
    if (other === foe || other.stats.rank === "boss" || distanceBetween(foe, other) > aid.radius) continue;
    other.hp = Math.min(other.maxHp, other.hp + aid.heals * other.maxHp);
    if (aid.seconds > 0) guard(arena, other, aid);
  }
  addCue(arena.cues, "aided", foe, aid.radius, foe.extra.using);
}

function guard(arena: Arena, foe: Foe, { seconds, taken }: Guard | Aid): void {
  const extra = ownExtra(foe);
  extra.guardUntil = arena.tick + ticksOf(seconds);
  extra.guardTaken = taken;
}

function teleport(foe: Foe): void {
  foe.x = foe.extra.goalX;
  foe.y = foe.extra.goalY;
  foe.prevX = foe.x;
  foe.prevY = foe.y;
}

interface AttackRules<Attack> {
  /** Marks the ground as the warning begins. */
  signal?: (arena: Arena, foe: Foe, attack: Attack) => void;
  /** The warning is over. The attack is too, unless this gives the enemy another act. */
  land: (arena: Arena, foe: Foe, attack: Attack) => void;
}

const ATTACK_RULES: { [Attack in SpecialAttack as Attack["kind"]]: AttackRules<Attack> } = {
  swing: { signal: markSwing, land: (arena, foe, swing) => setAct(arena, foe, "recover", swing.lasts) },
  dash: { signal: markDash, land: (arena, foe, dash) => setAct(arena, foe, "dash", dash.seconds) },
  blast: {
    signal: markBlast,
    land: (arena, foe, blast) => {
      if (blast.teleports !== true) return;
      teleport(foe);
      setAct(arena, foe, "recover", blast.lasts);
    },
  },
  volley: { land: loose },
  call: { land: callHelpers },
  fade: {
    land: (arena, foe, fade) => {
      foe.fadedUntil = arena.tick + ticksOf(fade.seconds);
    },
  },
  guard: { land: guard },
  aid: { land: aidOthers },
  rob: { land: rob },
};

function rulesOf(attack: SpecialAttack): AttackRules<SpecialAttack> {
  return ATTACK_RULES[attack.kind] as AttackRules<SpecialAttack>;
}

export function signalAttack(arena: Arena, foe: Foe, id: AttackId): void {
  const attack = specialOf(id);
  const { hero } = arena;
  const extra = ownExtra(foe);
  extra.using = id;
  extra.goalX = hero.x;
  extra.goalY = hero.y;
  foe.fadedUntil = 0;
  pointAlong(foe, hero.x - foe.x, hero.y - foe.y);
  setAct(arena, foe, "windUp", attack.warning);
  startCooldown(arena, foe, id);
  // An attack that starts from the enemy's feet must start where it was marked.
  if (attack.kind === "swing" || attack.kind === "dash") foe.firm = true;
  rulesOf(attack).signal?.(arena, foe, attack);
  addCue(arena.cues, "signal", foe, 0, id);
}

/** Goes on to the attack that follows, or back to walking. */
export function finishAttack(arena: Arena, foe: Foe): void {
  const attack = ATTACKS[foe.extra.using];
  if (attack.kind === "swing" && attack.spends === true && foe.act === "recover")
    return leaveField(arena, foe);
  const next = foe.act === "roar" || attack.kind === "touch" ? undefined : attack.then;
  foe.firm = foe.stats.rank === "boss";
  if (next !== undefined) signalAttack(arena, foe, next as AttackId);
  else setAct(arena, foe, "walk", foe.firm && foe.act !== "roar" ? BOSSES.breathSeconds : 0);
}

export function landAttack(arena: Arena, foe: Foe): void {
  const attack = specialOf(foe.extra.using);
  foe.struckAt = arena.tick;
  rulesOf(attack).land(arena, foe, attack);
  if (foe.act === "windUp") finishAttack(arena, foe);
}
