export const LEDGER_RULES = {
  /** From this many kills on, the bestiary shows an enemy's moves. */
  killsToKnow: 3,
};

export const DAILY_RULES = {
  /** The day turns at midnight of this time zone, in hours east of UTC. Korea's is 9. */
  hoursEast: 9,
  /** How many grave goods the day's run starts with. */
  goods: 2,
};
