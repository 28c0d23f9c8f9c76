import type { UiGroup } from "../../lib/workspace/ui/layout";
import { CARD_HAND } from "./card-hand";
import { FIGHT } from "./fight";
import { NOTICE } from "./notice";
import { TITLE } from "./title";

/** Every UI group of the game. `gravehand ui` writes each to ui/<name>.ui. */
export const GROUPS: readonly UiGroup[] = [
  CARD_HAND,
  FIGHT,
  // The shell.
  TITLE,
  NOTICE,
];
