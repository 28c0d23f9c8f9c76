/** Where things stand in a fight, in canvas pixels from the centre of the screen. */
export const FIGHT_LAYOUT = {
  groundY: -40,
  /** The room under a fighter's feet, for its name, HP and statuses. */
  footing: 160,
  /** The room over its head, for the intent. */
  headroom: 96,
  plateWidth: 204,
  heroX: -790,
  heroSize: 240,
  foesX: 500,
  foeSpacing: { few: 290, many: 214 },
  foeSize: { common: 200, elite: 250, boss: 290 },
  minions: { frontX: -110, spacing: 116, perRow: 5, rowsY: [-16, -146, 114], size: 118 },
};
