import type { CardKey } from "../cards/types";
import type { FoeId, MinionId } from "../content/bestiary";
import type { EffectKind, Moment } from "../content/combat/types";
import type { HasDueEffects } from "../content/own-effects";
import type { Random } from "../core/random";

export interface HeroSetup {
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  defense: number;
  strength: number;
  dexterity: number;
  summonSlots: number;
  corpseCapacity: number;
}

/** Rules from the run's lineage and Toll, whose tables explain them. */
export interface FightTerms {
  /** Of the HP in the table of foes. */
  foeHpPercent?: number;
  bossMoveEvery?: number;
  rotsAbove?: number;
  corpsesPerMinion?: number;
  poisonedCorpses?: number;
}

export interface Opponent {
  id: FoeId;
  hp: number;
  maxHp: number;
  /** Statuses besides its own. */
  traits?: Record<string, number>;
}

/** A minion that stands in the line as the fight starts. */
export interface Follower {
  id: MinionId;
  extraHp?: number;
  extraAttack?: number;
  /** HP that it lacks. */
  wounds?: number;
  consortOf?: string;
}

export interface Opening {
  /** The encounter's own, then any that join them. */
  foes: Opponent[];
  corpses: number;
  followers: Follower[];
}

export interface FightSetup {
  encounter: string;
  deck: CardKey[];
  hero: HeroSetup;
  potions: string[];
  /** Ids of GEAR_TRIGGERS; one named twice fires twice. */
  triggers: string[];
  /** Ids of PASSIVES. */
  passives?: string[];
  terms?: FightTerms;
  opening?: Opening;
  /** The fight seeds its own streams from this one, which moves on, and keeps no reference to it. */
  stream: Random;
}

export interface Unit {
  /** Unique in the fight; the hero's is 0. Events name units by it. */
  uid: number;
  hp: number;
  maxHp: number;
}

export interface Fighter extends Unit {
  block: number;
  /** Stacks by status id; a status at 0 is absent. */
  statuses: Record<string, number>;
}

export interface Hero extends Fighter {
  mp: number;
  maxMp: number;
  defense: number;
  summonSlots: number;
  corpseCapacity: number;
}

export interface Foe extends Fighter {
  id: FoeId;
  /** The id of the move that it makes next. */
  intent: string;
  /** How far it is through its pattern. */
  step: number;
  wounded: boolean;
  /** Its next move comes with TOLL_MOVE. */
  tolls?: boolean;
}

export interface Minion extends Unit {
  id: MinionId;
  attack: number;
  /** The lineage whose consort it is. */
  consortOf?: string;
  /** The mortal card that raised it. */
  card?: CardKey;
  /** A raised enemy looks like that foe and makes its moves; `attack` then adds to their damage. */
  turned?: { foe: FoeId; step: number };
}

/** What the effects of one card or move leave for those after them. */
export interface Memory {
  /** What the last explode, sacrifice, purge, spend or devour used up. */
  consumed: number;
  /** What the last raise, spend or devour fell short by. */
  shortfall?: number;
  /** What an X cost took. */
  energy?: number;
  /** The uid of the chosen minion. */
  minion?: number;
  /** The minion that `slay` killed, as it was. */
  victim?: { hp: number; attack: number };
  growth?: number;
}

/** A card or potion that has stopped at one of its effects, until the player answers. It is in no pile meanwhile. */
export interface OpenChoice {
  use: "play" | "potion";
  /** The card's key, or the potion's id. */
  id: string;
  /** The place of the foe that it was aimed at. */
  target?: number;
  step: number;
  kind: EffectKind;
  /** Card keys, formation ids, or the ids of the whole line of minions. */
  options: string[];
  memory: Memory;
}

/** A card of the deck has grown: the run swaps one key for the other. */
export interface Growth {
  from: CardKey;
  to: CardKey;
}

export interface Killer {
  /** Absent when the hero's own card or power did it. */
  foe?: FoeId;
  /** The id of a move, a status, a card, a potion, a gear trigger or a passive. */
  attack: string;
}

/** Counts for quests and reports. */
export interface Tally {
  kills: number;
  cardsPlayed: number;
  raised: number;
  /** Minions lost. */
  fallen: number;
  corpsesSpent: number;
  hpLost: number;
}

/** All that the player may know of a fight. */
export interface FightView {
  encounter: string;
  phase: "playing" | "won" | "lost";
  turn: number;
  energy: number;
  /** MP has been spent for energy this turn. */
  manaUsed: boolean;
  corpses: number;
  hero: Hero;
  /** The dead keep their place, at 0 HP, so that an index always means the same foe. */
  foes: Foe[];
  /** Front first. */
  minions: Minion[];
  hand: CardKey[];
  /** Drawn from the end; in a view, sorted. */
  draw: CardKey[];
  discard: CardKey[];
  exhausted: CardKey[];
  /** Power cards in force. */
  powers: CardKey[];
  potions: string[];
  triggers: string[];
  /** Those that the hero came with. */
  passives: string[];
  /** How often the moment of each paced trigger of theirs has come. */
  counts?: Record<string, number>;
  /** Statuses that a foe put on the hero this round, which skip their first fall. */
  fresh: string[];
  tally: Tally;
  killer?: Killer;
  /** Present in every fight of a run. */
  terms?: FightTerms;
  choice?: OpenChoice;
  /** Cards that come back to the hand when anything dies. */
  buried?: CardKey[];
  /** The last foe to die, until `turncoat` raises it. */
  slain?: FoeId;
  /** The last few minions to die, oldest first, until `usurp` raises them. */
  graves?: MinionId[];
  /** The turn in which a foe or a minion last died. */
  deathTurn?: number;
  grown?: Growth[];
}

/** Plain data with no shared references, so it can be saved at any turn. */
export interface FightState extends FightView, HasDueEffects {
  nextUid: number;
  /** The moments that some trigger has waited for in this fight; the others are skipped at no cost. */
  heard: Partial<Record<Moment, true>>;
  /** The last foe to poison the hero, named if the poison kills. */
  poisoner?: FoeId;
  /** Mortal cards whose minion has fallen. */
  mourned?: CardKey[];
  shuffles: Random;
  chances: Random;
}

/** Indexes count from 0. `target` is an index into `foes`, needed only by what aims at one enemy. */
export type Move =
  | { kind: "play"; index: number; target?: number }
  | { kind: "potion"; index: number; target?: number }
  | { kind: "choose"; index: number }
  | { kind: "mana" }
  | { kind: "endTurn" };

export type MoveRefusal =
  | "fightOver"
  | "unknownMove"
  | "noSuchCard"
  | "noSuchPotion"
  | "badTarget"
  | "unplayable"
  | "noEnergy"
  | "noCorpses"
  | "noSlot"
  | "noRecipe"
  | "noMinions"
  | "tooFewMinions"
  | "noCard"
  | "noneSlain"
  | "mustChoose"
  | "noSuchOption"
  | "noMana"
  | "manaUsed";

export type Pile = "hand" | "discard" | "exhausted" | "buried";

/** What happened, in order, for the screen to replay. `hp`, `block` and `total` are the values afterwards. */
export type FightEvent =
  | { kind: "played"; card: CardKey; index: number }
  | { kind: "drank"; potion: string }
  | { kind: "drew"; count: number }
  | { kind: "created"; card: CardKey; pile: "hand" | "discard" }
  | { kind: "moved"; card: CardKey; from: Pile; to: Pile }
  | { kind: "grew"; card: CardKey; amount: number }
  | { kind: "empowered"; uid: number; amount: number }
  | { kind: "shuffled" }
  | { kind: "turnEnded" }
  | { kind: "turnStarted"; turn: number }
  | { kind: "acted"; uid: number; move?: string }
  | { kind: "hit"; uid: number; lost: number; blocked: number; hp: number; block: number }
  | { kind: "healed"; uid: number; amount: number; hp: number; maxHp: number }
  | { kind: "blocked"; uid: number; amount: number; block: number }
  | { kind: "status"; uid: number; status: string; amount: number; total: number }
  | { kind: "corpses"; amount: number; total: number }
  | { kind: "raised"; uid: number; minion: MinionId }
  | { kind: "refining"; uids: number[] }
  | { kind: "summoned"; uid: number; foe: FoeId }
  | { kind: "exploded"; corpses: number }
  | { kind: "died"; uid: number; foe?: FoeId; byPoison?: boolean }
  | { kind: "stirred"; passive: string }
  | { kind: "undying" };

/** A refused move has no events and changes nothing. */
export interface MoveResult {
  refusal?: MoveRefusal;
  events: FightEvent[];
}

/** What a finished fight hands back to the run. */
export interface FightOutcome {
  won: boolean;
  hp: number;
  mp: number;
  potions: string[];
  passives: string[];
  turns: number;
  /** In the order in which they happened. */
  grown: Growth[];
  tally: Tally;
  killer?: Killer;
}
