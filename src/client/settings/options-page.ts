import { LANGUAGES } from "../../content/languages";
import { BUTTON_TONES } from "../../content/palette";
import { SETTINGS_TEXT } from "../../content/text/settings";
import { idsOf } from "../../core/records";
import { FIGHT_SPEEDS, VOLUMES } from "../../protocol/settings";
import type { SettingChanges } from "../../protocol/settings";
import { fittingSize } from "../cards/text-fit";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { Rows, setButton } from "../kit/controls";
import { isPhone } from "../kit/engine-versions";
import { currentLanguage, currentSettings, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { playSound } from "../sound/sounds";
import { changeSettings } from "./changes";

type RowUi = Ui["Settings"]["Options"]["Rows"]["Row"];
type SettingId = keyof SettingChanges;

interface Option {
  value: string | number | boolean;
  label: string;
}

/** The first spans both columns, since a world may offer many languages. The rest fill them from the left. */
const SETTING_IDS: SettingId[] = [
  "language",
  "sound",
  "musicVolume",
  "soundVolume",
  "fightSpeed",
  "shake",
  "flashes",
  "damageNumbers",
  "hints",
  "avatar",
];
const LEFT_ROWS = 4;
const ROW = { width: 900, height: 112, gap: 20, top: 330, pitch: 128, nameWidth: 360 };
const OPTION = { height: 88, gap: 8, widest: 200 };

function optionsOf(id: SettingId): Option[] {
  if (id === "language") return idsOf(LANGUAGES).map((value) => ({ value, label: LANGUAGES[value].name }));
  if (id === "fightSpeed") return FIGHT_SPEEDS.map((value) => ({ value, label: `${value}%` }));
  if (id === "musicVolume" || id === "soundVolume")
    return VOLUMES.map((value) => ({ value, label: value === 0 ? tr(SETTINGS_TEXT.off) : `${value}%` }));
  return [
    { value: false, label: tr(SETTINGS_TEXT.off) },
    { value: true, label: tr(SETTINGS_TEXT.on) },
  ];
}

/** A creator's stock figure may lie between two options, and then marks the nearer. */
function chosenOf(id: SettingId, options: Option[]): Option | undefined {
  const current = id === "language" ? currentLanguage() : currentSettings()[id];
  if (typeof current !== "number") return options.find(({ value }) => value === current);
  const distance = ({ value }: Option): number => Math.abs((value as number) - current);
  return options.reduce((nearest, option) => (distance(option) < distance(nearest) ? option : nearest));
}

/** Gives its width. */
function placeRow(row: RowUi, place: number): number {
  const isRight = place > LEFT_ROWS;
  const width = place === 0 ? 2 * ROW.width + ROW.gap : ROW.width;
  const x = place === 0 ? 0 : ((isRight ? 1 : -1) * (ROW.width + ROW.gap)) / 2;
  row.move(x, ROW.top - (isRight ? place - LEFT_ROWS : place) * ROW.pitch).resize(width, ROW.height);
  return width;
}

/** Every setting but the keys, as a row of options. */
export class OptionsPage {
  private readonly rows: Rows<RowUi>;
  private readonly options: Rows<RowUi["Options"]["Option"]>[] = [];

  constructor(
    private readonly root: Ui["Settings"]["Options"],
    openKeys: () => void,
    close: () => void,
  ) {
    addLayer({ root, kind: "menu", keys: { settings: close } });
    this.rows = new Rows(root.Rows.Row, (row, place) => {
      const listen = (option: RowUi["Options"]["Option"], index: number): void =>
        addButton(option, undefined, () => this.choose(SETTING_IDS[place], index));
      this.options.push(new Rows(row.Options.Option, listen));
    });
    addButton(root.Keys, "keyList", openKeys);
    addButton(root.Back, "back", close);
  }

  draw(): void {
    const { root } = this;
    root.Heading.text(tr(SETTINGS_TEXT.heading));
    setButton(root.Keys.show(!isPhone()), tr(SETTINGS_TEXT.keys));
    setButton(root.Back, tr(SETTINGS_TEXT.back));
    this.rows.draw(SETTING_IDS, (row, id, place) => {
      row.Name.text(tr(SETTINGS_TEXT[id]));
      this.drawOptions(id, place, placeRow(row, place) - ROW.nameWidth);
    });
  }

  private drawOptions(id: SettingId, place: number, room: number): void {
    const options = optionsOf(id);
    const chosen = chosenOf(id, options);
    const pitch = Math.min(OPTION.widest, room / options.length);
    const width = pitch - OPTION.gap;
    this.options[place].draw(options, (tile, option, index) => {
      const { face, edge } = BUTTON_TONES[option === chosen ? "primary" : "plain"];
      tile.move(-(options.length - index - 1) * pitch - width / 2, 0).resize(width, OPTION.height);
      tile.tint(edge).Face.tint(face);
      tile.Label.text(option.label).fontSize(fittingSize(option.label, width - 12, 40, 26));
      tile.Mark.show(option === chosen);
    });
  }

  private choose(id: SettingId, index: number): void {
    changeSettings({ [id]: optionsOf(id)[index].value });
    // The click was played at the volume of before.
    if (id === "soundVolume" || id === "sound") playSound("coin");
    this.draw();
  }
}
