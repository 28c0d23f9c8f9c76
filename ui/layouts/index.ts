import type { UiGroup } from "../../lib/workspace/ui/layout";
import { NOTICE } from "./notice";
import { TITLE } from "./title";

/** Every UI group of the game. `gravehand ui` writes each to ui/<name>.ui. */
export const GROUPS: readonly UiGroup[] = [
  // The shell.
  TITLE,
  NOTICE,
];
