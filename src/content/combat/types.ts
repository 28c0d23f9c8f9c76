// The shapes of the card-fight tables. docs/cards.md explains the effect language.
import type { Text } from "../../core/text";
import type { ArtId } from "../art";
import type { FoeId } from "../bestiary";

/** Whom an effect lands on. For a foe, every aim but `self` and `allies` is the hero. */
export type Aim = "target" | "all" | "random" | "front" | "self" | "allies";

/** Something on the board that an amount can grow with. */
export type Counter =
  | "corpses"
  | "minions"
  | "block"
  | "poison"
  | "fallen"
  | "consumed"
  | "energy"
  | "unraised"
  | "unpaid"
  | "itsHp"
  | "itsAttack"
  | "foes"
  | "kills"
  | "hand"
  | "buried"
  | "freeSlots"
  | "turn";

export type Condition =
  | "targetDied"
  | "targetPoisoned"
  | "noMinions"
  | "noCorpses"
  | "slotsFull"
  | "inFormation"
  | "freshDeath"
  | "wounded";

export type EffectKind =
  | "damage"
  | "block"
  | "status"
  | "heal"
  | "loseHp"
  | "draw"
  | "energy"
  | "mana"
  | "create"
  | "purge"
  | "corpses"
  | "raise"
  | "refine"
  | "explode"
  | "sacrifice"
  | "command"
  | "fortify"
  | "multiplyPoison"
  | "fester"
  | "smite"
  | "devour"
  | "summon"
  | "cleanse"
  | "spend"
  | "execute"
  | "dispel"
  | "grow"
  | "revive"
  | "turncoat"
  | "usurp"
  | "shed"
  | "own"
  | MinionEffectKind
  | PileEffectKind
  | "formation";

/** These act on a minion that the player chooses: once a card, and again if that one has died. */
export type MinionEffectKind = "slay" | "graft" | "empower" | "shield" | "unleash" | "twin";

/** These act on a card that the player chooses. */
export type PileEffectKind = "bury" | "cull" | "recall" | "exhume" | "discover";

/** One step of a card, a potion, a trigger or a foe's move. */
export interface Effect {
  kind: EffectKind;
  amount: number;
  /** The status, minion, card, foe, formation, card pool or own effect that the effect names. */
  id?: string;
  /** Defaults to `target` for what harms and to `self` for what helps. */
  to?: Aim;
  hits?: number;
  /** Makes the amount `base + amount × counter`. */
  per?: Counter;
  base?: number;
  when?: Condition;
}

export type Moment =
  | "fightStart"
  | "fightWon"
  | "turnStart"
  | "turnEnd"
  | "attackPlayed"
  | "skillPlayed"
  | "attacked"
  | "died"
  | "foeDied"
  | "minionRaised"
  | "minionDied"
  | "exploded"
  | "powerPlayed"
  | "potionDrunk"
  | "manaSpent"
  | "corpsesSpent"
  | "refined"
  | "shuffled"
  | "cardBuried"
  | "cardExhausted"
  | "formationTaken"
  | "blockBroken"
  | "hurt";

export interface Trigger {
  on: Moment;
  effects: Effect[];
}

/** A triggered effect that a piece of gear can carry. */
export interface GearTrigger extends Trigger {
  name: Text;
  rarity: "epic" | "legendary";
}

export interface StatusDef {
  name: Text;
  harmful?: boolean;
  /** For a status that the rules read directly; `{n}` is the stack count. Others are told from their trigger. */
  text?: Text;
  /** Its amounts are multiplied by the stack count. */
  trigger?: Trigger;
}

export type CardType = "attack" | "skill" | "power" | "curse";
export type CardRarity = "starter" | "common" | "uncommon" | "rare" | "special";
export type Build = "swarm" | "explosion" | "plague";

interface CardRules {
  cost: number;
  /** Corpses paid on top of the energy. */
  corpses?: number;
  effects: Effect[];
  exhaust?: boolean;
  ethereal?: boolean;
  retain?: boolean;
}

export interface CardUpgrade extends Partial<CardRules> {
  /** New amounts for the card's first effects, in order. */
  amounts?: number[];
}

export interface CardDef extends CardRules {
  name: Text;
  type: CardType;
  /** Rewards and shops offer common, uncommon and rare cards only. */
  rarity: CardRarity;
  target: "enemy" | "none";
  build?: Build;
  unplayable?: boolean;
  /** It leaves the deck for good when a minion that it raised falls. */
  mortal?: boolean;
  /** An X cost: it takes all the energy, which the counter `energy` then reads. */
  spendsAll?: boolean;
  /** In place of the picture that follows from its effects. */
  art?: ArtId;
  /** Left out only by `special` cards, which exist for one fight. */
  upgrade?: CardUpgrade;
}

/** The cards that `discover` offers: those that rewards offer, and that match every field given. */
export interface CardPool {
  name: Text;
  build?: Build;
  type?: CardType;
  rarity?: CardRarity;
  does?: EffectKind;
}

export interface PotionDef {
  name: Text;
  rarity: "common" | "uncommon" | "rare";
  target: "enemy" | "none";
  effects: Effect[];
}

export interface FoeMove {
  name: Text;
  effects: Effect[];
}

export interface FoePattern {
  /** Played once, in order, before the cycle. */
  opening?: string[];
  cycle: string[];
  /** Picks from the cycle at random, never the same entry twice running. */
  shuffled?: boolean;
}

export interface FoeDef extends FoePattern {
  hp: number;
  statuses?: Record<string, number>;
  moves: Record<string, FoeMove>;
  /** Takes over once the foe is at half its HP or less. */
  wounded?: FoePattern;
  /** What a boss adds to its move when a Toll gives it one more. */
  tollMove?: FoeMove;
  /** How tall it stands. Left out, a foe of ELITE_FOES or BOSS_FOES has that size. */
  size?: "common" | "elite" | "boss";
}

/** `recovery` is the repeatable fight of a revival place; `easy` suits an act's first floors. */
export type EncounterKind = "recovery" | "easy" | "normal" | "elite" | "boss";

export interface Encounter {
  act: number;
  kind: EncounterKind;
  foes: FoeId[];
}

/** What a minion does in a card fight, besides its HP and attack, which come from the arena's table. */
export interface MinionRole {
  aim: "front" | "weakest" | "all";
  /** After it attacks; `target` is the foe that it struck. */
  after?: Effect[];
  onDeath?: Effect[];
  /** The foe that `usurp` makes of it. */
  risesAs?: FoeId;
}
