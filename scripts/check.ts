import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { checkFolder, filesToCheck } from "../lib/checker/check-folder";
import { CATALOGUE, type Finding, suggest } from "../lib/checker/findings";

interface Options {
  errorsOnly?: boolean;
  ignore?: string[];
  json?: boolean;
}

const EXAMPLES = `
Examples:
  gravehand check "D:/MSW/My World"                  every .mlua and .ui file of a workspace
  gravehand check "D:/MSW/My World" --errors-only    only what Maker would refuse or break on
  gravehand check . --ignore ui-off-screen           everything but one kind of finding
  gravehand check dist/workspace --json              [{file, line, severity, code, message}]

It exits with 1 when it reports anything.`;

function addCodes(text: string, earlier: string[] = []): string[] {
  const known = Object.keys(CATALOGUE);
  const codes = text.split(",").map((code) => code.trim());
  const wrong = codes.find((code) => !known.includes(code));
  if (wrong === undefined) return [...earlier, ...codes];
  throw new InvalidArgumentError(
    `No finding has the code "${wrong}". ${suggest(wrong, known, `The codes are ${known.join(", ")}.`)}`,
  );
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function printFindings(folder: string, findings: Finding[], hidden: number): void {
  for (const { file, line, severity, code, message } of findings) {
    console.log(`${join(folder, file)}:${line}: ${severity} ${code}: ${message}`);
  }
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const found = `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
  console.log(
    `Checked ${counted(filesToCheck(folder).length, "file")}: ${found}${hidden > 0 ? ` (${hidden} left out)` : ""}.`,
  );
}

function check(folder: string, { errorsOnly, ignore = [], json }: Options): void {
  const all = checkFolder(folder);
  const findings = all.filter(
    ({ severity, code }) => !ignore.includes(code) && (severity === "error" || !errorsOnly),
  );
  if (json) console.log(JSON.stringify(findings, undefined, 2));
  else printFindings(folder, findings, all.length - findings.length);
  if (findings.length > 0) process.exitCode = 1;
}

export const command: Command = new Command("check")
  .description("find what Maker would refuse in scripts and UI files")
  .argument("<dir>", "a workspace, or any folder of .mlua and .ui files")
  .option("--errors-only", "leave out the warnings")
  .option(
    "--ignore <code>",
    "leave out the findings of this code; repeat it, or list several with commas",
    addCodes,
  )
  .option("--json", "print the findings as JSON")
  .addHelpText("after", EXAMPLES)
  .action(check);
