// The Restless: what a player lost in one mode comes back against them in the other.
import type { AttackId } from "./arena/attacks";
import type { ArenaFoeId } from "./arena/foes";
import type { MinionId } from "./bestiary";
import type { ArenaEffectKind } from "./goods/types";

/** What is remembered of a dead Hardcore hero. */
export interface RestlessHero {
  /** It gives the title. */
  level: number;
  minions: MinionId[];
  /** Keys of cards that can be sealed, in the order that it plays them. */
  cards: string[];
  goods: string[];
}

export interface RestlessCaptain {
  wave: number;
  foe: ArenaFoeId;
  /** It enters with `escort` minions, and its cards raise more until `mostMinions` stand. */
  escort: number;
  mostMinions: number;
  /** It plays a card every `seconds`, at a hero this near. */
  seconds: number;
  within: number;
  /** What a card's sealed form becomes in its hands. */
  attacks: Partial<Record<ArenaEffectKind, AttackId>>;
  /** It stands in until a Hardcore hero has died. */
  stock: RestlessHero;
}

export const RESTLESS_CAPTAIN: RestlessCaptain = {
  wave: 12,
  foe: "restless",
  escort: 6,
  mostMinions: 10,
  seconds: 2.5,
  within: 9,
  attacks: { blast: "restlessBlast", shield: "restlessShield", cloud: "restlessCloud" },
  stock: {
    level: 6,
    minions: ["skeletonWarrior", "zombie"],
    cards: ["strike", "defend", "raise"],
    goods: [],
  },
};

/** Three of a Survival legion share `hp` in the proportion of their own. The encounter's own foes are the stock legion. */
export const RESTLESS_LEGION = { encounter: "restlessLegion", hp: 220 };

/** The enemy that a minion comes back as, and the card that beating it yields. A minion with no row stays dead. */
export const RESTLESS_MINIONS: Partial<Record<MinionId, { foe: ArenaFoeId; card: string }>> = {
  skeletonWarrior: { foe: "restlessWarrior", card: "oldWarrior" },
  zombie: { foe: "restlessZombie", card: "oldZombie" },
  skeletonArcher: { foe: "restlessArcher", card: "oldArcher" },
  graveKnight: { foe: "restlessKnight", card: "oldKnight" },
  wraith: { foe: "restlessWraith", card: "oldWraith" },
  boneGolem: { foe: "restlessGolem", card: "oldGolem" },
  deathKnight: { foe: "restlessCaptain", card: "oldCaptain" },
  boneDragon: { foe: "restlessDragon", card: "oldDragon" },
  lich: { foe: "restlessLich", card: "oldLich" },
};
