// `npm run balance`: each balance target beside today's figure. The rules run under Node, for speed.
import { Argument, Command, InvalidArgumentError } from "commander";
import { ADVENTURE_ROWS } from "./adventure";
import { LEDGER_ROWS } from "./ledger";
import type { Row } from "./row";
import { SURVIVAL_ROWS } from "./survival";

const GROUPS: Record<string, Row[]> = {
  adventure: ADVENTURE_ROWS,
  survival: SURVIVAL_ROWS,
  ledger: LEDGER_ROWS,
};

const ROWS = Object.values(GROUPS).flat();

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Use a whole number from 1.");
  return Number(text);
}

function rowsNamed(names: string[]): Row[] {
  if (names.length === 0) return ROWS;
  return ROWS.filter((row) => names.some((name) => name === row.id || GROUPS[name]?.includes(row)));
}

await new Command("npm run balance --")
  .addArgument(
    new Argument("[rows...]", "rows, or groups of them (default: all)").choices([
      ...Object.keys(GROUPS),
      ...ROWS.map((row) => row.id),
    ]),
  )
  .option(
    "--seeds <count>",
    "games for each variant of a bot (default: 1,000 in the Adventure, 200 in Survival)",
    wholeNumber,
  )
  .option("--first-seed <seed>", "the first of them", wholeNumber, 1)
  .option("--json", "print the rows as JSON")
  .action(async (names: string[], options: { seeds?: number; firstSeed: number; json?: boolean }) => {
    const readings = [];
    if (!options.json) console.log("| Row | Target | Today | Goal | Met |\n| --- | --- | --- | --- | --- |");
    for (const { id, target, goal, measure } of rowsNamed(names)) {
      const { figure, met } = await measure(options);
      readings.push({ id, target, figure, goal, met });
      if (!options.json)
        console.log(`| \`${id}\` | ${target} | ${figure} | ${goal} | ${met ? "yes" : "no"} |`);
    }
    if (options.json) console.log(JSON.stringify(readings));
  })
  .parseAsync();
