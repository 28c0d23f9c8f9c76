/** The settings and steps of each picture. The toolbar stays in, as it says that Maker will look different. */
export const README_PICTURES: Record<string, string[]> = {
  "docs/pictures/fight.png": ["bare=0", "TestMode=fight", "TestSeed=1", "until:CardHand/Card5", "wait:2"],
};
