export interface WorldSettings {
  AutoStart: boolean;
  /** "auto", or an id of LANGUAGES. */
  Language: string;
  KeepUI: string;
  ShowSampleHand: boolean;
  /** Pairs of an id of DEEDS and a badge's id, as in "firstRun=AB12, dawn=CD34". */
  Badges: string;
  TestMode: "" | "fight" | "survival" | "adventure" | "hardcore";
  TestSeed: number;
  TestWave: number;
  TestNode: string;
  TestDeck: string;
  TestGold: number;
}

/**
 * The settings of the Gravehand Logic, for an overrides file to change. The build writes them into that script as its
 * defaults, and the game reads them there, so a value chosen in Maker's inspector still wins.
 */
export const SETTINGS: WorldSettings = {
  AutoStart: true,
  Language: "auto",
  KeepUI: "",
  ShowSampleHand: false,
  Badges: "",
  TestMode: "",
  TestSeed: 0,
  TestWave: 0,
  TestNode: "",
  TestDeck: "",
  TestGold: 0,
};
