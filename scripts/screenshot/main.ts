// `npm run screenshot`: plays a few steps in a headless browser and saves what the screen shows.
import { join } from "node:path";
import { Command } from "commander";
import { PACKAGE_ROOT } from "../../lib/package-root";
import type { Query } from "../../lib/preview/driver/player";
import { parseStep, type Step, STEP_USAGE } from "../../lib/preview/driver/steps";
import { Refusal } from "../../lib/refusal";
import { BrowserGame } from "./browser-game";
import { README_PICTURES } from "./readme-pictures";

interface Shot {
  file: string;
  query: Query;
  steps: Step[];
}

interface Options {
  dir?: string;
  scale: string;
  imported?: boolean;
  webgl?: boolean;
}

const SETTING = /^([\w.]+)=(.*)$/s;

const HELP = `
Steps:
  ${STEP_USAGE.join("  ")}
  A TARGET is the end of an entity's path, text=WORDS, or X,Y on the 1920x1080 canvas from its top left.

Examples:
  npm run screenshot                                    regenerate the README's pictures
  npm run screenshot -- fight.png TestMode=fight Language=en wait:1 hover:CardHand/Card2 wait:0.3
  npm run screenshot -- arena.png TestMode=survival phone=1 press:w+d:2 list:/ui/ measure:300`;

function parseShot(file: string, words: (string | Step)[]): Shot {
  if (!file.endsWith(".png"))
    throw new Refusal(`Give the picture's file first, ending in .png, not "${file}".`);
  const shot: Shot = { file, query: {}, steps: [] };
  for (const word of words) {
    const setting = typeof word === "string" ? SETTING.exec(word) : null;
    if (setting) shot.query[setting[1]] = setting[2];
    else shot.steps.push(typeof word === "string" ? parseStep(word) : word);
  }
  return shot;
}

/** A step that fails still leaves a picture of where it stopped. */
async function take(game: BrowserGame, { file, query, steps }: Shot, scale: number): Promise<void> {
  const player = await game.open(query, scale);
  try {
    for (const step of steps) {
      const output = await step(player);
      if (output !== undefined && output !== null) console.log(output);
    }
  } finally {
    await player.screenshot(file);
    for (const { level, side, text } of await player.logs()) console.log(`[${side}] ${level}: ${text}`);
    for (const { path, overflows } of await player.list())
      if (overflows) console.log(`Text overflows ${path}`);
    console.log(`Saved ${file}`);
  }
  if ((await player.errors()).length > 0) process.exitCode = 1;
  await player.close();
}

async function screenshot(file: string | undefined, words: string[], options: Options): Promise<void> {
  const readmeShots = (): Shot[] =>
    Object.entries(README_PICTURES).map(([name, recipe]) => parseShot(join(PACKAGE_ROOT, name), recipe));
  const shots = file === undefined ? readmeShots() : [parseShot(file, words)];
  const game = await BrowserGame.start({ webgl: options.webgl ?? file === undefined });
  try {
    await game.serve(options.dir, { isImported: options.imported ?? file === undefined });
    for (const shot of shots) await take(game, shot, Number(options.scale));
  } finally {
    await game.close();
  }
}

await new Command("screenshot")
  .argument("[file]", "the PNG to write")
  .argument("[words...]", "settings as in the preview's address (Name=value), and steps")
  .option("--dir <workspace>", "play this folder instead of the game")
  .option("--imported", "show the game with our pictures imported, as for the README")
  .option("--scale <factor>", "1 gives 1280x720", "1")
  .option("--webgl", "draw with WebGL, as for the README: slower, but turned panels show no seams")
  .addHelpText("after", HELP)
  .action(screenshot)
  .parseAsync()
  .catch((error) => {
    console.error(error instanceof Refusal ? error.message : error);
    process.exitCode = 1;
  });
