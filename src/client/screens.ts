import { AdventureScreen } from "./adventure/adventure-screen";
import { ArenaScreen } from "./arena/arena-screen";
import { FightScreen } from "./fight/fight-screen";
import { BoardsScreen } from "./ledger/boards-screen";
import { BookScreen } from "./ledger/book-screen";
import { TonightScreen } from "./ledger/tonight-screen";
import { MetaShopScreen } from "./meta-shop/meta-shop-screen";
import type { ScreenId } from "./route";
import type { Screen } from "./screen";
import { SettingsScreen } from "./settings/settings-screen";
import { TitleScreen } from "./title/title-screen";
import { WeaponsScreen } from "./weapons/weapons-screen";

/** Each is built on its first visit. Until then its entities stay exactly as they are in Maker's editor. */
export const SCREENS: Record<ScreenId, () => Screen> = {
  title: () => new TitleScreen(),
  metaShop: () => new MetaShopScreen(),
  ledger: () => new BookScreen(),
  tonight: () => new TonightScreen(),
  boards: () => new BoardsScreen(),
  weapons: () => new WeaponsScreen(),
  arena: () => new ArenaScreen(),
  adventure: () => new AdventureScreen(),
  fight: () => new FightScreen(),
  settings: () => new SettingsScreen(),
};
