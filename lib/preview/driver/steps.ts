import { Refusal } from "../../refusal";
import type { Sight } from "../controls";
import type { Player, Target } from "./player";

type Action = (player: Player, argument: string) => Promise<unknown>;

const MAX_SECONDS = 3600;

function target(text: string): Target {
  const point = /^(\d+),(\d+)$/.exec(text);
  return point ? { x: Number(point[1]), y: Number(point[2]) } : text;
}

function amount(text: string | undefined): number {
  const value = Number(text);
  if (!(value > 0 && value <= MAX_SECONDS))
    throw new Refusal(`"${text}" is no number from 0 to ${MAX_SECONDS}.`);
  return value;
}

function describe({ path, rect, text, picture, overflows }: Sight): string {
  const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(Math.round);
  const notes = [picture, text && JSON.stringify(text), overflows && "OVERFLOWS"].filter(Boolean);
  return [path, `${x},${y}`, `${width}x${height}`, ...notes].join("  ");
}

/** What a step returns is printed. */
const ACTIONS: Record<string, { usage: string; run: Action }> = {
  wait: { usage: "SECONDS", run: (player, text) => player.advance(amount(text)) },
  until: { usage: "TARGET", run: async (player, text) => void (await player.waitFor(text, 120)) },
  click: { usage: "TARGET", run: (player, text) => player.click(target(text)) },
  hover: { usage: "TARGET", run: (player, text) => player.hover(target(text)) },
  down: { usage: "TARGET", run: (player, text) => player.down(target(text)) },
  up: { usage: "", run: (player) => player.up() },
  "right-down": { usage: "TARGET", run: (player, text) => player.down(target(text), "right") },
  "right-up": { usage: "", run: (player) => player.up("right") },
  drag: {
    usage: "TARGET:TARGET",
    run: (player, text) => player.drag(target(text.split(":")[0]), target(text.split(":")[1] ?? "")),
  },
  press: {
    usage: "KEY[+KEY][:SECONDS]",
    run(player, text) {
      const [keys, seconds] = text.split(":");
      return player.press(keys.split("+"), seconds === undefined ? undefined : amount(seconds));
    },
  },
  server: { usage: "LUA", run: (player, lua) => player.evaluate(lua, "server") },
  client: { usage: "LUA", run: (player, lua) => player.evaluate(lua, "client") },
  list: {
    usage: "PART-OF-PATH",
    run: async (player, text) => (await player.list(text)).map(describe).join("\n"),
  },
  measure: {
    usage: "FRAMES",
    run: async (player, text) => JSON.stringify(await player.measure(Math.ceil(amount(text)))),
  },
  shot: { usage: "FILE.png", run: async (player, file) => void (await player.screenshot(file)) },
};

export const STEP_USAGE: string[] = Object.entries(ACTIONS).map(([verb, { usage }]) =>
  usage ? `${verb}:${usage}` : verb,
);

export type Step = (player: Player) => Promise<unknown>;

/** A step is `verb:argument`, such as `click:CardHand/Card1`. */
export function parseStep(text: string): Step {
  const [verb, ...rest] = text.split(":");
  if (!Object.hasOwn(ACTIONS, verb)) throw new Refusal(`"${text}" is no step. Use: ${STEP_USAGE.join("  ")}`);
  return (player) => ACTIONS[verb].run(player, rest.join(":"));
}
