import type { WorldSettings } from "../content/settings";
import { namesIn } from "../core/text";

declare const _Gravehand: Logic & WorldSettings;

export const TEST_MODES = ["fight", "survival", "adventure", "hardcore"];

/** Where a creator asked play to begin, from the inspector or the preview. Unset parts are undefined. */
export interface TestStart {
  /** One of TEST_MODES. */
  mode: string;
  seed?: number;
  wave?: number;
  /** An encounter id in a fight; a node kind in an Adventure; a boss in Survival. */
  node?: string;
  deck?: string[];
  gold?: number;
}

function unlessZero(value: number): number | undefined {
  return value > 0 ? value : undefined;
}

/** Undefined in a released world, whatever the inspector says, and for a mode that does not exist. */
export function testStart(): TestStart | undefined {
  const mode = _Gravehand.TestMode.trim().toLowerCase();
  if (Environment.IsPublishedPlay() || !TEST_MODES.includes(mode)) return undefined;
  const deck = namesIn(_Gravehand.TestDeck);
  return {
    mode,
    seed: unlessZero(_Gravehand.TestSeed),
    wave: unlessZero(_Gravehand.TestWave),
    node: _Gravehand.TestNode === "" ? undefined : _Gravehand.TestNode.trim(),
    deck: deck.length === 0 ? undefined : deck,
    gold: unlessZero(_Gravehand.TestGold),
  };
}
