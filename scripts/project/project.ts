/** A creator's project: the folder that `gravehand init` made. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { OverridesFile } from "../../lib/overrides/file";
import type { ObjectShape } from "../../lib/overrides/shape";
import { ValueReader } from "../../lib/overrides/values";
import { PROJECT_ROOT } from "../../lib/package-root";
import { besideOverrides } from "../game/overrides";

export const PROJECT_FILE = "gravehand.project.json";

export interface Project {
  root: string;
  workspace: string;
  /** False for a project that uses only the toolchain. */
  hasGame: boolean;
}

const SHAPE: ObjectShape = {
  kind: "object",
  fields: {
    workspace: { shape: { kind: "string" }, isOptional: false },
    game: { shape: { kind: "boolean" }, isOptional: true },
  },
};

/** The project in the working folder, if there is one. */
export function findProject(root = PROJECT_ROOT): Project | undefined {
  const path = join(root, PROJECT_FILE);
  if (!existsSync(path)) return undefined;
  const file = OverridesFile.read(path);
  if (file.root === undefined) return file.fail({ offset: 0 }, 'It is empty. Write { "workspace": "..." }.');
  const settings = new ValueReader(file).read(file.root, SHAPE, "The project");
  const { workspace, game = true } = settings as { workspace: string; game?: boolean };
  return { root, workspace: besideOverrides(path, workspace), hasGame: game };
}
