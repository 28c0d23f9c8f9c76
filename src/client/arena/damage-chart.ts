import type { Dealer } from "../../arena/actors";
import type { ArenaOutcome } from "../../arena/outcome";
import { WEAPON_ICONS } from "../../content/arena/looks";
import { WEAPONS } from "../../content/arena/weapons";
import type { WeaponId } from "../../content/arena/weapons";
import { ART } from "../../content/art";
import type { ArtId } from "../../content/art";
import { MINION_NAMES } from "../../content/bestiary";
import { ARENA_TEXT } from "../../content/text/arena";
import { idsOf } from "../../core/records";
import { withThousands } from "../../core/text";
import type { Text } from "../../core/text";
import { Rows, setBar } from "../kit/controls";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";

type Panel = Ui["ArenaMenus"]["Result"]["Panel"];

const MOST_DEALERS = 6;
const COLUMNS = 3;
const CELL = { width: 382, height: 84 };

function lookOf(dealer: Dealer, weapon: WeaponId): { name: Text; icon: ArtId } {
  if (dealer === "weapon") return { name: WEAPONS[weapon].name, icon: WEAPON_ICONS[weapon] ?? "sword" };
  if (dealer === "explode") return { name: ARENA_TEXT.explode, icon: "explosion" };
  if (dealer === "rite") return { name: ARENA_TEXT.rites, icon: "soulFlame" };
  return { name: MINION_NAMES[dealer], icon: dealer };
}

/** Who dealt a run's damage, the greatest first. */
export class DamageChart {
  private readonly rows: Rows<Panel["Dealers"]["Dealer"]>;

  constructor(private readonly panel: Panel) {
    this.rows = new Rows(panel.Dealers.Dealer);
  }

  draw({ damage }: ArenaOutcome, weapon: WeaponId): void {
    const dealers = idsOf(damage)
      .filter((dealer) => damage[dealer]! > 0)
      .sort((a, b) => damage[b]! - damage[a]!);
    const total = dealers.reduce((sum, dealer) => sum + damage[dealer]!, 0);
    this.panel.Damage.text(`${tr(ARENA_TEXT.damageDealt)} · ${withThousands(total)}`);
    this.rows.draw(dealers.slice(0, MOST_DEALERS), (row, dealer, place) => {
      const { name, icon } = lookOf(dealer, weapon);
      row.move((place % COLUMNS) * CELL.width, -Math.floor(place / COLUMNS) * CELL.height);
      row.Icon.image(ART[icon]);
      row.Name.text(tr(name));
      row.Share.text(`${Math.round((100 * damage[dealer]!) / total)}%`);
      setBar(row.Bar, damage[dealer]! / damage[dealers[0]]!);
    });
  }
}
