import { parseScript } from "../mlua/parse";
import { type Api, isOlder, OLDEST_CORE_VERSION } from "../msw/api";
import { declarationFiles, readCoreVersion, readWorkspaceApi } from "../msw/declarations";
import { Refusal } from "../refusal";
import { missingFrom, type MissingName } from "./missing-api";

const MOST_LISTED = 12;
const UPDATE =
  "Open the world in the current Maker and save it, which updates the Environment folder. Then sync again.";

function describeMissing(missing: MissingName[]): string {
  const membersFirst = missing.toSorted(
    (a, b) => Number(b.name.includes(".")) - Number(a.name.includes(".")),
  );
  const lines = membersFirst
    .slice(0, MOST_LISTED)
    .map(({ name, script, line }) => `  ${name} (${script}.mlua:${line})`);
  if (missing.length > MOST_LISTED) lines.push(`  and ${missing.length - MOST_LISTED} more`);
  return [
    "The workspace's Environment/NativeScripts does not declare these, so the game will fail where it uses them:",
    ...lines,
  ].join("\n");
}

function declarationProblems(workspace: string, files: ReadonlyMap<string, Buffer>): string[] {
  if (declarationFiles(workspace).length === 0) return [];
  let api: Api;
  try {
    api = readWorkspaceApi(workspace);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [`The game was not compared with the workspace's engine, because of ${error.message}`];
  }
  const scripts = [...files].filter(([path]) => path.endsWith(".mlua"));
  const missing = missingFrom(
    api,
    scripts.map(([, bytes]) => parseScript(bytes.toString())),
  );
  return missing.length > 0 ? [describeMissing(missing)] : [];
}

/** Why these files, given by path, may not run on a workspace's engine, and what to do. Undefined if all is well. */
export function engineWarning(workspace: string, files: ReadonlyMap<string, Buffer>): string | undefined {
  const version = readCoreVersion(workspace);
  const problems = declarationProblems(workspace, files);
  if (isOlder(version, OLDEST_CORE_VERSION))
    problems.unshift(
      `The workspace has CoreVersion ${version}, and the game needs ${OLDEST_CORE_VERSION} or later.`,
    );
  return problems.length > 0 ? `warning: ${[...problems, UPDATE].join("\n")}` : undefined;
}
