// The shapes of the card-fight tables. docs/cards.md explains the effect language.
import type { Text } from "../../core/text";
import type { FoeId } from "../bestiary";

/** Whom an effect lands on. For a foe, every aim but `self` and `allies` is the hero. */
export type Aim = "target" | "all" | "random" | "self" | "allies";

/** Something on the board that an amount can grow with. */
export type Counter = "corpses" | "minions" | "block" | "poison" | "fallen" | "consumed";

export type Condition = "targetDied" | "targetPoisoned" | "noMinions";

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
  | "cleanse";

/** One step of a card, a potion, a trigger or a foe's move. */
export interface Effect {
  kind: EffectKind;
  amount: number;
  /** The status, minion, card or foe that the effect names. */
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
  | "exploded";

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
  /** Left out only by `special` cards, which exist for one fight. */
  upgrade?: CardUpgrade;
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
}
