import type { Browser, CDPSession, Page } from "playwright-core";
import type { LogEntry, SettingValue } from "../../emulator/runtime/scene/format";
import { Refusal } from "../../refusal";
import {
  type Controls,
  DESKTOP,
  FRAME_SECONDS,
  type FrameCost,
  PHONE,
  PHONE_CSS_WIDTH,
  type Point,
  type Sight,
} from "../controls";

/** The end of a path, `text=...`, or a point in canvas units from the top left. */
export type Target = string | Point;
export type Button = "left" | "right" | "middle";
/** Inspector settings and the page's own switches, as in its address. */
export type Query = Record<string, SettingValue>;

const WINDOW = { width: 1280, height: 720 };
const PHONE_WINDOW = { width: PHONE_CSS_WIDTH, height: (PHONE_CSS_WIDTH * PHONE.height) / PHONE.width };
const TOOLBAR_HEIGHT = 40;
/** Long enough for a call to reach the server and its answer to be shown. */
const ROUND_TRIP_SECONDS = 0.2;
const POLL_SECONDS = 0.1;
const DRAG_STEPS = 4;
/** Generous, since a busy machine draws in software. */
const PATIENCE_MS = 120_000;

/** Plays the preview with real mouse, key and touch events. The clock moves only when a method here moves it. */
export class Player {
  private readonly fingers = new Map<number, Point>();

  private constructor(
    readonly page: Page,
    private readonly devTools: CDPSession,
    private readonly isPhone: boolean,
  ) {}

  /** Each player has a browser profile, and so saves, of their own. `scale` is screenshot pixels per CSS pixel. */
  static async open(browser: Browser, address: string, query: Query = {}, scale = 1): Promise<Player> {
    const all: Query = { stepped: true, bare: true, ...query };
    const isOn = (name: string): boolean => ["true", "1", ""].includes(String(all[name]));
    const { width, height } = isOn("phone") ? PHONE_WINDOW : WINDOW;
    const viewport = { width, height: height + (isOn("bare") ? 0 : TOOLBAR_HEIGHT) };
    const context = await browser.newContext({ viewport, hasTouch: isOn("phone"), deviceScaleFactor: scale });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    await page.goto(
      `${address}?${new URLSearchParams(Object.entries(all).map(([key, value]) => [key, String(value)]))}`,
    );
    const player = new Player(page, await context.newCDPSession(page), isOn("phone"));
    await player.advance(ROUND_TRIP_SECONDS);
    return player;
  }

  /** Runs the world for a while without drawing it. */
  async advance(seconds: number): Promise<void> {
    await this.call("advance", Math.max(1, Math.round(seconds / FRAME_SECONDS)));
  }

  /** The one shown entity that the query names. */
  async look(query: string): Promise<Sight> {
    const found = (await this.call("find", query)).filter(({ shown }) => shown);
    if (found.length === 1) return found[0];
    const paths = found.map(({ path }) => path).join(", ");
    const errors = (await this.errors()).slice(0, 3).map((error) => `\n${error}`);
    throw new Refusal(
      found.length > 1
        ? `${query} matches several entities: ${paths}`
        : `${query} is not shown.${errors.join("")}`,
    );
  }

  async isShown(query: string): Promise<boolean> {
    return (await this.call("find", query)).some(({ shown }) => shown);
  }

  /** Everything shown whose path holds the given part. */
  list(pathPart = "/ui/"): Promise<Sight[]> {
    return this.call("list", pathPart);
  }

  /** Advances until it is shown, for at most the given game time. */
  async waitFor(query: string, seconds = 10): Promise<Sight> {
    for (let waited = 0; waited < seconds && !(await this.isShown(query)); waited += POLL_SECONDS) {
      await this.advance(POLL_SECONDS);
    }
    return this.look(query);
  }

  async hover(target: Target): Promise<void> {
    const { x, y } = await this.locate(target);
    await this.page.mouse.move(x, y);
    await this.advance(FRAME_SECONDS);
  }

  /** A tap on the phone screen. Whatever lies on top takes it, as for a person. */
  async click(target: Target, button: Button = "left"): Promise<void> {
    await this.down(target, button);
    await this.up(button);
  }

  async drag(from: Target, to: Target): Promise<void> {
    const [start, end] = [await this.canvasPoint(from), await this.canvasPoint(to)];
    await this.down(start);
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const share = step / DRAG_STEPS;
      const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
      await (this.isPhone ? this.touch(point) : this.hover(point));
    }
    await this.up();
  }

  async down(target: Target, button: Button = "left"): Promise<void> {
    if (this.isPhone) return this.touch(target);
    await this.hover(target);
    await this.page.mouse.down({ button });
    await this.advance(FRAME_SECONDS);
  }

  async up(button: Button = "left"): Promise<void> {
    await (this.isPhone ? this.lift() : this.page.mouse.up({ button }));
    await this.advance(ROUND_TRIP_SECONDS);
  }

  /** Puts a finger down, or moves one that is down. */
  async touch(target: Target, finger = 1): Promise<void> {
    const type = this.fingers.has(finger) ? "touchMove" : "touchStart";
    this.fingers.set(finger, await this.locate(target));
    const touchPoints = [...this.fingers].map(([id, point]) => ({ id, ...point }));
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.advance(FRAME_SECONDS);
  }

  async lift(finger = 1): Promise<void> {
    const touchPoints = [{ id: finger, ...this.fingers.get(finger)! }];
    this.fingers.delete(finger);
    await this.devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    await this.advance(FRAME_SECONDS);
  }

  /** Holds keys, named as Playwright names them ("w", "Space", "ArrowUp"), for some game time. */
  async press(keys: string | string[], seconds = FRAME_SECONDS): Promise<void> {
    for (const key of [keys].flat()) await this.page.keyboard.down(key);
    await this.advance(seconds);
    for (const key of [keys].flat()) await this.page.keyboard.up(key);
    await this.advance(FRAME_SECONDS);
  }

  evaluate(lua: string, side: "server" | "client" = "server"): Promise<unknown> {
    return this.call("evaluate", lua, side);
  }

  logs(): Promise<LogEntry[]> {
    return this.call("logs");
  }

  async errors(): Promise<string[]> {
    return (await this.logs())
      .filter(({ level }) => level === "error")
      .map(({ side, text }) => `[${side}] ${text}`);
  }

  /** `cpu` is the page's processor time for the other figures together, which a busy machine does not inflate. */
  async measure(frames: number): Promise<FrameCost & { cpu: number }> {
    await this.devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const threadSeconds = async (): Promise<number> =>
      (await this.devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")!
        .value;
    const before = await threadSeconds();
    const cost = await this.call("measure", frames);
    const cpu = (1000 * ((await threadSeconds()) - before)) / frames;
    await this.devTools.send("Performance.disable");
    return { ...cost, cpu };
  }

  /** The only method that draws. */
  async screenshot(path?: string): Promise<Buffer> {
    await this.call("draw");
    return this.page.screenshot({ path });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.advance(ROUND_TRIP_SECONDS);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  private async canvasPoint(target: Target): Promise<Point> {
    if (typeof target !== "string") return target;
    const { x, y, width, height } = (await this.look(target)).rect;
    return { x: x + width / 2, y: y + height / 2 };
  }

  private async locate(target: Target): Promise<Point> {
    const { x, y } = await this.canvasPoint(target);
    const canvas = await this.page.evaluate<DOMRect>(
      "document.getElementById('screen').getBoundingClientRect().toJSON()",
    );
    const scale = canvas.height / DESKTOP.height;
    return { x: canvas.x + x * scale, y: canvas.y + y * scale };
  }

  private async call<Name extends keyof Controls>(
    name: Name,
    ...args: Parameters<Controls[Name]>
  ): Promise<Awaited<ReturnType<Controls[Name]>>> {
    const { answer, problem } = await this.page.evaluate<{ answer: never; problem?: string }>(
      `window.preview.then((controls) => controls.${name}(...${JSON.stringify(args)}))
        .then((answer) => ({ answer }), (error) => ({ problem: String(error.message ?? error) }))`,
    );
    if (problem !== undefined) throw new Refusal(problem);
    return answer;
  }
}
