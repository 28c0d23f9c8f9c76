import type { Gravehand } from "../components/gravehand";

declare const _Gravehand: Gravehand;

/** Where a creator asked play to begin, from the inspector or the preview. Unset parts are undefined. */
export interface TestStart {
  /** "fight", "survival", "adventure" or "hardcore". */
  mode: string;
  seed?: number;
  wave?: number;
  /** An encounter id in a fight; a node kind in an Adventure. */
  node?: string;
  deck?: string[];
  gold?: number;
}

function unlessZero(value: number): number | undefined {
  return value > 0 ? value : undefined;
}

/** Undefined in a released world, whatever the inspector says. */
export function testStart(): TestStart | undefined {
  if (Environment.IsPublishedPlay() || _Gravehand.TestMode === "") return undefined;
  const deck = _Gravehand.TestDeck.split(",")
    .map((card) => card.trim())
    .filter((card) => card !== "");
  return {
    mode: _Gravehand.TestMode.trim().toLowerCase(),
    seed: unlessZero(_Gravehand.TestSeed),
    wave: unlessZero(_Gravehand.TestWave),
    node: _Gravehand.TestNode === "" ? undefined : _Gravehand.TestNode.trim(),
    deck: deck.length === 0 ? undefined : deck,
    gold: unlessZero(_Gravehand.TestGold),
  };
}
