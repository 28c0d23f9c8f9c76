import type { Cue, CueKind, Cues } from "../../arena/cues";
import type { SoundId } from "../../content/sounds";
import { playSound } from "../sound/sounds";

const SOUND_OF: Partial<Record<CueKind, SoundId>> = {
  foeHit: "attack",
  foeCrit: "attack",
  foeImmune: "block",
  foeDied: "foeDeath",
  foeRose: "curse",
  aided: "boon",
  blockBroke: "burst",
  bossFell: "explode",
  captainFell: "prize",
  robbed: "theft",
  signal: "signal",
  minionDied: "minionDeath",
  crumbled: "minionDeath",
  risen: "raise",
  summoned: "raise",
  shockwave: "slam",
  minionSweep: "slam",
  heroHit: "heroHurt",
  undying: "undying",
  shielded: "block",
  sealPlayed: "cardPlay",
  goodTaken: "prize",
  swing: "swing",
  explosion: "explode",
  burst: "burst",
  corpse: "gain",
  orb: "orb",
  heart: "heal",
  levelUp: "levelUp",
  formation: "formation",
  refineBegan: "boon",
  refined: "refine",
  refineCancelled: "refusal",
  unlocked: "prize",
  refused: "refusal",
  wave: "turn",
  rest: "win",
  boss: "boss",
  captains: "roar",
  restless: "boss",
  restlessPlayed: "cardPlay",
  omenPicked: "prize",
  remainsSpent: "prize",
  offered: "gain",
  omen: "roar",
  prize: "prize",
  victory: "win",
  phase: "roar",
  enraged: "roar",
};

function soundOfCue({ kind, subject }: Cue): SoundId | undefined {
  if (kind === "shot") return subject === "soulArrow" ? "soulArrow" : "shot";
  if (kind === "ended" && subject !== "quit") return subject === "won" ? "win" : "lose";
  return SOUND_OF[kind];
}

export function playCues({ items, count }: Cues): void {
  for (let i = 0; i < count; i++) playSound(soundOfCue(items[i]));
}
