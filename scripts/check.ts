import { join } from "node:path";
import { Command } from "commander";
import { checkFolder, filesToCheck } from "../lib/checker/check-folder";
import type { Finding } from "../lib/checker/findings";

const EXAMPLES = `
Examples:
  gravehand check "D:/MSW/My World"         every .mlua and .ui file of a workspace
  gravehand check dist/workspace --json     [{file, line, severity, code, message}]

It exits with 1 when it finds anything.`;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function printFindings(folder: string, findings: Finding[]): void {
  for (const { file, line, severity, code, message } of findings) {
    console.log(`${join(folder, file)}:${line}: ${severity} ${code}: ${message}`);
  }
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const found = `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
  console.log(`Checked ${counted(filesToCheck(folder).length, "file")}: ${found}.`);
}

function check(folder: string, options: { json?: boolean }): void {
  const findings = checkFolder(folder);
  if (options.json) console.log(JSON.stringify(findings, undefined, 2));
  else printFindings(folder, findings);
  if (findings.length > 0) process.exitCode = 1;
}

export const command: Command = new Command("check")
  .description("find what Maker would refuse in scripts and UI files")
  .argument("<dir>", "a workspace, or any folder of .mlua and .ui files")
  .option("--json", "print the findings as JSON")
  .addHelpText("after", EXAMPLES)
  .action(check);
