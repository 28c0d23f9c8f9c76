import type { UiGroup } from "../../lib/workspace/ui/layout";

/** Every UI group of the game. `gravehand ui` writes each to ui/<name>.ui. */
export const GROUPS: readonly UiGroup[] = [];
