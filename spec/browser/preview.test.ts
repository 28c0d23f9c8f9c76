import { describe, expect, it } from "vitest";
import { gameManifest } from "../../scripts/game/game-manifest";
import { MUSIC } from "../../src/content/sounds";
import { type Player, useBrowser } from "../support/browser";
import { SAMPLE_SCRIPT, sampleWorld } from "../support/sample-world";
import { writeFiles } from "../support/workspace";

const BACKGROUND = "15131c";

/** Gives the colours in a rectangle of the screenshot, in canvas units. */
async function colorsOf(player: Player) {
  const png = (await player.screenshot()).toString("base64");
  const pixels = await player.page.evaluateHandle(async (data) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const context = new OffscreenCanvas(1920, 1080).getContext("2d", { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0, 1920, 1080);
    return context;
  }, png);
  return (x: number, y: number, width = 1, height = 1) =>
    pixels.evaluate(
      (context, [...box]) => {
        const words = new Uint32Array(context.getImageData(box[0], box[1], box[2], box[3]).data.buffer);
        return [...new Set(words)].map((word) => word.toString(16).slice(2).match(/../g)!.reverse().join(""));
      },
      [x, y, width, height],
    );
}

const logged = async (player: Player) => (await player.logs()).map(({ text }) => text);

describe.each([false, true])("drawing, with WebGL %s", (webgl) => {
  const browser = useBrowser({ webgl });

  it("places, turns, tints, fills and slices UI, and shows world sprites through the camera", async () => {
    const player = await browser.open(
      { "Sample.Greeting": "흰<color=#ff00ff>분홍</color>" },
      { folder: sampleWorld() },
    );
    const dot = (await player.look("Dot1")).rect;
    const colors = await colorsOf(player);
    const expected = {
      "a tinted corner": [105, 105, "ff0000"],
      "beside it": [95, 105, BACKGROUND],
      "turned up about its pivot": [500, 110, "00ff00"],
      "where it lay before": [700, 400, BACKGROUND],
      "a bar's filled quarter": [190, 525, "ffffff"],
      "a bar's rest": [210, 525, BACKGROUND],
      "a radial fill's first quarter": [250, 650, "ffffff"],
      "a radial fill's last quarter": [150, 650, BACKGROUND],
      "a sliced corner, still small": [616, 804, "0000ff"],
      "a sliced corner, still round": [600, 800, BACKGROUND],
      "a child of a faded group": [750, 150, BACKGROUND],
      "an unknown RUID's box": [950, 170, "c0c000"],
      "a world sprite": [dot.x + dot.width / 2, dot.y + dot.height / 2, "ffffff"],
    } as const;
    for (const [name, [x, y, color]] of Object.entries(expected))
      expect(await colors(x, y), name).toEqual([color]);
    expect(await colors(1100, 100, 500, 100)).toEqual(expect.arrayContaining(["ffffff", "ff00ff"]));

    const engine = await player.evaluate(
      "local p = _UILogic:WorldToScreenPosition(Vector2(3, 1)) return { p.x, 1080 - p.y }",
      "client",
    );
    expect([dot.x + dot.width / 2, dot.y + dot.height / 2]).toEqual(
      (engine as number[]).map((value) => expect.closeTo(value, 1)),
    );
    expect(dot.width).toBeCloseTo(150);
  });
});

describe("the page", () => {
  const browser = useBrowser();
  const open = (query = {}) => browser.open(query, { folder: sampleWorld() });

  it("passes keys and mouse buttons in as engine events", async () => {
    const player = await open();
    await player.press(["w", "Tab", "ArrowLeft"]);
    await player.click({ x: 800, y: 380 }, "right");
    await player.click({ x: 800, y: 380 });
    expect(await logged(player)).toEqual([
      "key W",
      "key Tab",
      "key LeftArrow",
      "key Mouse1",
      "key Mouse0",
      "touch 1 at 80,70",
    ]);
  });

  it("takes several fingers on a phone's screen", async () => {
    const player = await open({ phone: true });
    await player.touch({ x: 300, y: 380 }, 1);
    await player.touch({ x: 2000, y: 380 }, 2);
    await player.lift(1);
    await player.touch({ x: 600, y: 380 }, 3);
    await player.lift(2);
    await player.lift(3);
    expect(await logged(player)).toEqual(["touch 1 at 30,70", "touch 2 at 200,70", "touch 1 at 60,70"]);
    await player.click("Count");
    await player.advance(1);
    expect((await player.look("Count")).text).toBe("1");
    expect((await player.look("Count")).rect.x).toBe(2340 - 250);
  });

  it("keeps saves across a reload until they are reset", async () => {
    const player = await open({ bare: false });
    const count = async () => {
      await player.click("Count");
      await player.advance(1);
      return (await player.look("Count")).text;
    };
    expect(await count()).toBe("1");
    await player.reload();
    expect(await count()).toBe("2");
    player.page.once("dialog", (dialog) => dialog.accept());
    await Promise.all([player.page.waitForEvent("load"), player.page.click("#reset-saves")]);
    expect(await count()).toBe("1");
  });

  it("switches between players, and labels things with their RUIDs", async () => {
    const player = await open({ bare: false, players: 2 });
    await player.page.selectOption("#player", "Player 2");
    expect((await player.look("Name")).text).toBe("Player 2");
    const clip = await player.page.locator("#screen").boundingBox();
    const picture = async () => {
      await player.screenshot();
      return player.page.screenshot({ clip: clip! });
    };
    const plain = await picture();
    await player.page.check("#ruids");
    expect((await picture()).equals(plain)).toBe(false);
    await player.page.uncheck("#ruids");
    expect((await picture()).equals(plain)).toBe(true);
  });

  it("starts from the settings panel, keeps them in the address, and logs text as text", async () => {
    const player = await open({ bare: false });
    const { page } = player;
    await page.click("#show-settings");
    await page.fill('[name="Sample.Greeting"]', "<b>hi</b>");
    await Promise.all([page.waitForEvent("load"), page.click("#settings [type=submit]")]);
    expect(new URL(page.url()).searchParams.get("Sample.Greeting")).toBe("<b>hi</b>");
    expect((await player.waitFor("text=<b>hi</b>")).path).toBe("/ui/Sample/Sign");
    await player.evaluate("log(_Sample.Greeting)");
    await player.logs();
    await page.click("#show-log");
    expect(await page.innerText("#log")).toBe("[server] <b>hi</b>");
    await player.evaluate('log_warning("careful")');
    await player.logs();
    expect(await page.innerText("#show-log")).toBe("Log: 1 warning");
    await page.focus("#screen");
    await page.keyboard.press("Shift+Tab");
    expect(await page.evaluate("document.activeElement.id")).toBe("reset-saves");
  });

  it("lists what is playing, by its name where it has one", async () => {
    const player = await open({ bare: false });
    await player.page.click("#show-sounds");
    await player.page.getByText("Nothing is playing.").waitFor();
    await player.evaluate(
      `_SoundService:PlayBGM("${MUSIC.act2}", 0.5) _SoundService:PlaySound("mine", 1)`,
      "client",
    );
    await player.page.getByText("mine, 100%").waitFor();
    await player.advance(1.5);
    await expect.poll(() => player.page.innerText("#sounds")).toBe("MUSIC.act2, 50%, looping");
  });

  it("shows a failed build over the running world, and reloads after a good one", async () => {
    const folder = sampleWorld();
    const player = await browser.open({}, { folder });
    browser.server().fail("src/a.ts:3: <i>wrong</i>");
    expect(await player.page.getByRole("alert").innerText()).toBe("src/a.ts:3: <i>wrong</i>");
    writeFiles(folder, { "RootDesk/MyDesk/Sample.mlua": SAMPLE_SCRIPT.replace("안녕", "반가워") });
    const reloaded = player.page.waitForEvent("load");
    browser.server().show(await gameManifest(folder));
    await reloaded;
    await player.waitFor("text=반가워");
    expect(await player.page.isHidden("#problem")).toBe(true);
  });

  it("plays by itself when the clock is not stepped", async () => {
    const player = await open({ stepped: false, bare: false });
    await player.evaluate("_Sample.Moving = true", "client");
    await player.page.getByText(/\d+ fps/).waitFor();
    await expect
      .poll(() => player.evaluate("_Sample._T.time", "client"), { timeout: 60_000 })
      .toBeGreaterThan(0.1);
  });
});
