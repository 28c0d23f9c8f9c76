/** A run's random streams, one a purpose. */
export const STREAMS = {
  field: 1,
  spawns: 2,
  fight: 3,
  cards: 4,
  omens: 5,
  site: 6,
  bosses: 7,
  captains: 8,
  goods: 20,
};
