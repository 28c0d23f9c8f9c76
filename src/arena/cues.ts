/**
 * Something that happened: worth a number, a flash or a sound, and what `reactions.ts` answers. The comments give
 * `amount` and `subject` where a kind has them.
 */
export type CueKind =
  | "foeHit" // damage, foe id
  | "foeCrit" // damage, foe id
  | "foeImmune" // foe id
  | "foeDied" // foe id
  | "slain" // dealer: who killed the enemy of the last `foeDied`
  | "foeLeft" // foe id: gone without being killed
  | "foeRose" // foe id: a band's body, or a minion on the other side
  | "bossFell" // bosses still standing, foe id: once for a whole band
  | "captainFell" // captains still standing, foe id
  | "aided" // radius, attack id
  | "robbed" // corpses, attack id
  | "blockBroke" // corpses returned
  | "remainsSpent" // foe id
  | "signal" // attack id: an enemy begins a special attack
  | "minionHit" // damage, minion id
  | "minionDied" // minion id
  | "crumbled" // minion id: dismissed or spent, or a thrall's end
  | "risen" // minion id: raised by anything but a summon or Refine
  | "meal" // meals so far
  | "shockwave" // radius
  | "minionSweep" // range, minion id: a golem's slam or a dragon's breath, along the minion's `dirX, dirY`
  | "summoned" // minion id
  | "heroHit" // damage, attack id
  | "undying"
  | "shielded" // attack id: a shield took all of a blow
  | "stirred" // the id of the passive or gear trigger that acted
  | "sealPlayed" // the action that it is sealed to
  | "cloud" // radius: one second of it
  | "goodTaken" // good id
  | "eldestDied" // minion id: before its `minionDied`
  | "swing"
  | "shot" // shot look
  | "explosion" // radius
  | "burst" // radius
  | "corpse" // corpses gained
  | "overflow" // a corpse gathered while full
  | "orb" // XP gained
  | "heart" // HP gained
  | "levelUp" // level
  | "formation" // formation id
  | "refineBegan" // minion id
  | "refined" // minion id
  | "refineCancelled" // minion id
  | "unlocked" // minion id
  | "refused" // a key of REFUSALS
  | "wave" // wave
  | "rest" // the wave that is over
  | "boss" // foe id
  | "captains" // how many
  | "restless" // its level
  | "restlessPlayed" // card key
  | "omenPicked" // omen id
  | "omen" // omen id: its hosts enter
  | "prize" // omen id
  | "offered" // corpses on the altar
  | "victory" // the last wave is beaten
  | "phase" // place in the boss's `phases`, foe id
  | "enraged" // foe id
  | "ended"; // a key of ENDINGS

export interface Cue {
  kind: CueKind;
  x: number;
  y: number;
  amount: number;
  subject: string;
}

/** The first `count` items are those of the last tick. The records are used again: copy what must last. */
export interface Cues {
  items: Cue[];
  count: number;
}

export interface Point {
  x: number;
  y: number;
}

export function addCue(cues: Cues, kind: CueKind, at: Point, amount: number, subject: string): void {
  if (cues.count === cues.items.length) cues.items.push({ kind, x: 0, y: 0, amount, subject });
  const cue = cues.items[cues.count];
  cues.count += 1;
  cue.kind = kind;
  cue.x = at.x;
  cue.y = at.y;
  cue.amount = amount;
  cue.subject = subject;
}
