/** What keeps a lost battle from being the end of the road. */
export const WAY_FORWARD = {
  /** Of the damage dealt in a lost fight, or the seconds outlasted in a lost ambush, so much stays. */
  woundPercent: 50,
  /** From this death in one place on, each also takes `tiredPercent` of the killers' max HP, whatever the Toll. */
  tiredFrom: 2,
  tiredPercent: 5,
  /** Of their usual HP, for the enemies of a Reckoning: the hero meets them all but naked. */
  reckoningHpPercent: 60,
  /** From this turn of a fight on, enemies are Weary, by one more each turn: nothing can heal or return for ever. */
  wearyFrom: 30,
  /** Put in the hand each turn while no card in the deck can do harm. */
  card: "boneChip",
};
