import { WEAPON_ICONS } from "../../content/arena/looks";
import { WEAPONS } from "../../content/arena/weapons";
import type { WeaponId } from "../../content/arena/weapons";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT, CONTROLS } from "../../content/text/arena";
import { setButton } from "../kit/controls";
import { placeOfKey } from "../kit/number-keys";
import { tr } from "../kit/preferences";
import { forThisDevice } from "../arena/hints";
import { setBackdrop } from "../kit/stage";
import { ui } from "../kit/ui";
import { request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";

const TILES: { id: WeaponId; name: "Staff" | "Arrow" }[] = [
  { id: "staff", name: "Staff" },
  { id: "arrow", name: "Arrow" },
];

const CONTROLS_A_LINE = 3;

/** Enemies come at once, so this is the newcomer's time to read. */
function controlsInBrief(): string {
  return tr(forThisDevice(CONTROLS))
    .split("\n")
    .slice(0, 2 * CONTROLS_A_LINE)
    .map((control, place) => (place === 0 ? "" : place % CONTROLS_A_LINE === 0 ? "\n" : "   ·   ") + control)
    .join("");
}

/** The first screen of a Survival run. */
export class WeaponsScreen implements Screen {
  private readonly menus = ui("ArenaMenus");
  private readonly root = this.menus.Weapons;
  private hovered?: WeaponId;
  /** On its way to the server. */
  private chosen?: WeaponId;

  constructor() {
    const { root } = this;
    root.Back.onClick(() => this.leave());
    for (const { id, name } of TILES) {
      root[name]
        .onClick(() => this.choose(id))
        .onHover((isOver) => {
          if (isOver || this.hovered === id) this.hovered = isOver ? id : undefined;
        });
    }
  }

  update(): void {
    const { chosen } = this;
    for (const { id, name } of TILES) {
      const isLit = id === (chosen ?? this.hovered);
      this.root[name].tint(isLit ? PALETTE.soul : PALETTE.line).scale(isLit ? 1.03 : 1);
    }
    setButton(this.root.Back, tr(ARENA_TEXT.back), chosen === undefined);
  }

  hide(): void {
    this.menus.show(false);
    this.hovered = undefined;
    this.root.show(false);
  }

  onKeyDown(key: KeyboardKey): void {
    const place = placeOfKey(key);
    if (key === KeyboardKey.Escape) this.leave();
    if (place >= 0 && place < TILES.length) this.choose(TILES[place].id);
  }

  private leave(): void {
    if (this.chosen === undefined) goTo("title");
  }

  private choose(weapon: WeaponId): void {
    if (this.chosen !== undefined) return;
    this.chosen = weapon;
    request("beginSurvival", { weapon }, () => {
      this.chosen = undefined;
    });
  }

  show(): void {
    setBackdrop(ART.act1);
    this.menus.show(true);
    this.root.show(true).Heading.text(tr(ARENA_TEXT.chooseWeapon));
    this.root.Controls.text(controlsInBrief());
    for (const { id, name } of TILES) {
      const tile = this.root[name];
      const { damage, range, every } = WEAPONS[id];
      tile.Icon.image(ART[WEAPON_ICONS[id]]);
      tile.Name.text(tr(WEAPONS[id].name));
      tile.Text.text(tr(WEAPONS[id].text));
      tile.Figures.text(tr(ARENA_TEXT.weaponFigures, { damage, range, every }));
    }
  }
}
