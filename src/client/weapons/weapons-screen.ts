import { WEAPON_ICONS } from "../../content/arena/looks";
import { WEAPONS } from "../../content/arena/weapons";
import type { WeaponId } from "../../content/arena/weapons";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT, CONTROLS } from "../../content/text/arena";
import { TONIGHT_TEXT } from "../../content/text/ledger";
import { idsOf } from "../../core/records";
import { fit } from "../adventure/labels";
import { guidanceText } from "../arena/hints";
import { CHOICES } from "../input/bindings";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { centredOffset, setButton } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { setBackdrop } from "../kit/backdrop";
import { ui } from "../kit/ui";
import type { Ui } from "../kit/ui";
import { request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";
import { GroundPicker } from "../start/ground-picker";
import { StartPicker } from "../start/start-picker";
import { forgetWish, survivalWish, wishText } from "../start/wish";

type Page = Ui["ArenaMenus"]["Weapons"];

interface WeaponTile {
  id: WeaponId;
  tile: Page["Staff"];
}

const CONTROLS_A_LINE = 3;
const ROW = { x: 410, y: 90, pitch: 520, mostAtFullSize: 2 };

/** Enemies come at once, so this is the newcomer's time to read. */
function controlsInBrief(): string {
  return guidanceText(CONTROLS)
    .split("\n")
    .slice(0, 2 * CONTROLS_A_LINE)
    .map((control, place) => (place === 0 ? "" : place % CONTROLS_A_LINE === 0 ? "\n" : "   ·   ") + control)
    .join("");
}

/** The layout has the first two. Any other weapon gets a copy. */
function tilesOf({ Staff, Arrow }: Page): WeaponTile[] {
  const tiles: WeaponTile[] = [
    { id: "staff", tile: Staff },
    { id: "arrow", tile: Arrow },
  ];
  for (const id of idsOf(WEAPONS))
    if (tiles.every((each) => each.id !== id)) tiles.push({ id, tile: Arrow.clone(id) });
  return tiles;
}

/** The first screen of a Survival run. */
export class WeaponsScreen implements Screen {
  private readonly root = ui("ArenaMenus").Weapons;
  private readonly tiles = tilesOf(this.root);
  private readonly scale = Math.min(1, ROW.mostAtFullSize / this.tiles.length);
  private readonly picker: StartPicker;
  private readonly grounds: GroundPicker;
  private hovered?: WeaponId;
  /** On its way to the server. */
  private chosen?: WeaponId;

  constructor() {
    const { root, tiles } = this;
    addLayer({ root, kind: "menu" });
    this.picker = new StartPicker(root.Start);
    this.grounds = new GroundPicker(root.Grounds);
    addButton(root.Back, "back", () => {
      forgetWish();
      goTo("title");
    });
    tiles.forEach(({ id, tile }, place) => {
      if (tiles.length > 2)
        tile.move(ROW.x + centredOffset(place, tiles.length, ROW.pitch * this.scale), ROW.y);
      addTarget(tile, {
        key: CHOICES.at(place),
        press: () => this.choose(id),
        hover: (isOver) => {
          if (isOver || this.hovered === id) this.hovered = isOver ? id : undefined;
        },
      });
    });
  }

  show(): void {
    setBackdrop(ART.act1);
    ui("ArenaMenus").show(true);
    fit(this.root.show(true).Heading, wishText() ?? tr(ARENA_TEXT.chooseWeapon), 68);
    this.picker.draw("survival");
    this.grounds.draw();
    this.root.Controls.text(controlsInBrief());
    for (const { id, tile } of this.tiles) {
      const { name, text, damage, range, every } = WEAPONS[id];
      tile.Icon.image(ART[WEAPON_ICONS[id] ?? "sword"]);
      tile.Name.text(tr(name));
      tile.Text.text(tr(text));
      tile.Figures.text(tr(ARENA_TEXT.weaponFigures, { damage, range, every }));
    }
  }

  hide(): void {
    this.hovered = undefined;
    this.root.show(false);
    ui("ArenaMenus").show(false);
  }

  update(): void {
    for (const { id, tile } of this.tiles) {
      const isLit = id === (this.chosen ?? this.hovered);
      tile.tint(isLit ? PALETTE.soul : PALETTE.line).scale(this.scale * (isLit ? 1.03 : 1));
    }
    setButton(this.root.Back, tr(ARENA_TEXT.back), this.chosen === undefined);
  }

  private choose(weapon: WeaponId): void {
    this.chosen = weapon;
    const start = { ...this.picker.choice(), ground: this.grounds.ground, ...survivalWish() };
    request("beginSurvival", { weapon, ...start }, (refusal) => {
      this.chosen = undefined;
      if (refusal === undefined) forgetWish();
      else if (refusal === "notNow" && start.daily === true) showNotice(tr(TONIGHT_TEXT.waitForSave));
    });
  }
}
