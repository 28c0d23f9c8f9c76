import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { findChromium } from "../../lib/preview/driver/chromium";
import type { Player, Query } from "../../lib/preview/driver/player";
import { BrowserGame } from "../../scripts/screenshot/browser-game";

export type { Player };

interface OpenOptions {
  /** A workspace to play instead of the game. */
  folder?: string;
  allowErrors?: boolean;
}

/**
 * One Chromium for a test file. `open({ TestMode: "fight", phone: true })` gives a Player with saves of their own.
 * A script error fails the test.
 */
export function useBrowser({ webgl = false } = {}) {
  let game: BrowserGame;
  const skips = !process.env.CI && findChromium() === undefined;
  beforeEach((test) => test.skip(skips, "needs Chromium, Chrome or Edge"));
  beforeAll(async () => {
    if (!skips) game = await BrowserGame.start({ webgl });
  });
  afterAll(() => game?.close());
  return {
    server: () => game.server,
    async open(query: Query = {}, { folder, allowErrors }: OpenOptions = {}) {
      await game.serve(folder);
      const player = await game.open(query);
      onTestFinished(async () => {
        const errors = allowErrors ? [] : await player.errors();
        await player.close();
        expect(errors).toEqual([]);
      });
      return player;
    },
  };
}
