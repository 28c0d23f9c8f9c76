export const FIGHT_RULES = {
  /** What StartFight picks when it is given no id. */
  firstEncounter: "militia",
  energy: 3,
  mp: 3,
  draw: 5,
  handLimit: 10,
  foeLimit: 4,
  startingCorpses: 1,
  corpsesPerKill: 1,
  weakFactor: 0.75,
  vulnerableFactor: 1.5,
  frailFactor: 0.75,
  /** A minion's arena HP and attack are divided by these, and rounded up. */
  minionHpDivisor: 5,
  minionAttackDivisor: 4,
  /** The most that a card can gain by growing. */
  growthLimit: 60,
  /** What `usurp` makes of a minion with no `risesAs`. */
  risenFoe: "risenSoldier",
};
