/** The settings and steps of each picture. The toolbar stays in, as it says that Maker will look different. */
export const README_PICTURES: Record<string, string[]> = {
  "docs/pictures/fight.png": [
    "bare=0",
    "TestMode=fight",
    "TestSeed=1",
    "TestNode=gateWatch",
    "TestDeck=raise,raise,strike,strike,defend,defend,bash",
    "wait:2",
    "click:text=소환",
    "wait:12",
    "hover:text=강타",
    "wait:0.5",
  ],
};
