import type { UiGroup } from "../../lib/workspace/ui/layout";
import { ADVENTURE } from "./adventure/index";
import { ARENA } from "./arena";
import { ARENA_MENUS } from "./arena-menus";
import { CARD_HAND, HAND_SHELTER } from "./card-hand";
import { FIGHT } from "./fight";
import { LEDGER } from "./ledger/index";
import { META_SHOP } from "./meta-shop";
import { NOTICE } from "./notice";
import { SETTINGS } from "./settings";
import { TITLE } from "./title";

/** Every UI group of the game. `gravehand ui` writes each to ui/<name>.ui. */
export const GROUPS: readonly UiGroup[] = [
  CARD_HAND,
  HAND_SHELTER,
  FIGHT,
  ADVENTURE,
  // Survival.
  ARENA,
  ARENA_MENUS,
  META_SHOP,
  // The shell.
  TITLE,
  SETTINGS,
  LEDGER,
  NOTICE,
];
