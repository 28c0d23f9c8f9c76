import type { Browser } from "playwright-core";
import { launchChromium } from "../../lib/preview/driver/chromium";
import { Player, type Query } from "../../lib/preview/driver/player";
import { PreviewServer } from "../../lib/preview/server";
import { buildGame } from "../game/build-game";
import { gameManifest } from "../game/game-manifest";
import { readSources } from "../pictures/sources";
import { pretendImports } from "../pictures/stand-ins";

/** A preview server and a headless Chromium, for tests and screenshots. */
export class BrowserGame {
  private constructor(
    readonly server: PreviewServer,
    private readonly browser: Browser,
  ) {}

  static async start({ webgl = false } = {}): Promise<BrowserGame> {
    const browser = await launchChromium({ webgl });
    try {
      return new BrowserGame(await PreviewServer.start(0), browser);
    } catch (error) {
      await browser.close();
      throw error;
    }
  }

  /** Serves a workspace, or else the game, which is built if it has changed. */
  async serve(folder?: string, { isImported = false } = {}): Promise<void> {
    if (folder !== undefined) return this.server.show(await gameManifest(folder));
    const importedArt = isImported ? () => readSources(undefined).then(pretendImports) : undefined;
    this.server.show(await gameManifest(await buildGame({ importedArt }), { title: "Gravehand" }));
  }

  open(query?: Query, scale?: number): Promise<Player> {
    return Player.open(this.browser, this.server.address, query, scale);
  }

  async close(): Promise<void> {
    await Promise.all([this.browser.close(), this.server.close()]);
  }
}
