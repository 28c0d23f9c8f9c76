import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { SAVE_STATUSES } from "../../content/text/saves";
import { LANGUAGES } from "../../content/languages";
import { SETTINGS_TEXT } from "../../content/text/settings";
import { BOARD_TEXT, LEDGER_TEXT, TONIGHT_TEXT } from "../../content/text/ledger";
import { TITLE_TEXT } from "../../content/text/title";
import { idsOf } from "../../core/records";
import type { ProfileView } from "../../core/profile-view";
import { withThousands } from "../../core/text";
import type { SettingChanges } from "../../protocol/settings";
import { CHOICES } from "../input/bindings";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { setButton } from "../kit/controls";
import { latest, subscribe } from "../link/inbox";
import { approach } from "../kit/motion";
import { showNotice } from "../kit/notices";
import { currentSettings, nextLanguage, tr } from "../kit/preferences";
import { playSound } from "../sound/sounds";
import { setBackdrop } from "../kit/backdrop";
import { ui } from "../kit/ui";
import { request } from "../link/requests";
import { goTo, isInAmbush, showSettings } from "../route";
import type { Screen } from "../screen";
import { changeSettings } from "../settings/changes";
import { leaveGame } from "./way-back";

type MenuChoice = "survival" | "adventure" | "hardcore" | "metaShop" | "tonight" | "ledger" | "boards";

const MODES = [
  { choice: "survival", tile: "Survival", name: TITLE_TEXT.survival, blurb: TITLE_TEXT.survivalBlurb },
  { choice: "adventure", tile: "Adventure", name: TITLE_TEXT.adventure, blurb: TITLE_TEXT.adventureBlurb },
  { choice: "hardcore", tile: "Hardcore", name: TITLE_TEXT.hardcore, blurb: TITLE_TEXT.hardcoreBlurb },
] as const;

const RECORDS = [
  { choice: "tonight", button: "Tonight", name: TONIGHT_TEXT.heading },
  { choice: "ledger", button: "Ledger", name: LEDGER_TEXT.heading },
  { choice: "boards", button: "Boards", name: BOARD_TEXT.heading },
] as const;

const HOVER_SCALE = 1.04;

export class TitleScreen implements Screen {
  private readonly root = ui("Title");
  private readonly tileScales: number[] = MODES.map(() => 1);
  private profile?: ProfileView;
  private hovered?: MenuChoice;

  constructor() {
    subscribe("profile", (profile) => {
      this.profile = profile;
      this.draw();
    });
    const { root } = this;
    addLayer({ root, kind: "menu" });
    MODES.forEach(({ choice, tile }, place) =>
      addTarget(root[tile], {
        key: CHOICES[place],
        press: () => this.choose(choice),
        hover: (isOver) => this.hover(choice, isOver),
      }),
    );
    addButton(root.MetaShop, "metaShop", () => this.choose("metaShop"));
    for (const { choice, button } of RECORDS) addButton(root[button], choice, () => this.choose(choice));
    addButton(root.Language, "language", () => this.change({ language: nextLanguage() }));
    addButton(root.Sound, "sound", () => this.change({ sound: !currentSettings().sound }));
    addButton(root.Hints, "hints", () => this.change({ hints: !currentSettings().hints }));
    addButton(root.Settings, "settings", () => showSettings(true));
    addButton(root.Leave, "leave", () => leaveGame());
  }

  show(): void {
    setBackdrop(ART.titleScene);
    this.hovered = undefined;
    this.root.show(true);
    this.draw();
  }

  hide(): void {
    this.root.show(false);
  }

  update(delta: number): void {
    MODES.forEach(({ choice, tile }, index) => {
      const isHovered = this.hovered === choice;
      this.tileScales[index] = approach(this.tileScales[index], isHovered ? HOVER_SCALE : 1, 14, delta);
      this.root[tile].scale(this.tileScales[index]).tint(isHovered ? PALETTE.soul : PALETTE.line);
    });
  }

  private hover(choice: MenuChoice, isOver: boolean): void {
    if (isOver) playSound("hover");
    if (isOver || this.hovered === choice) this.hovered = isOver ? choice : undefined;
  }

  /** A player has one card run at a time. */
  private isBlocked(choice: MenuChoice): boolean {
    const runMode = this.profile?.runMode;
    return runMode !== undefined && runMode !== choice && (choice === "adventure" || choice === "hardcore");
  }

  private choose(choice: MenuChoice): void {
    if (this.profile === undefined) showNotice(tr(SAVE_STATUSES.loading));
    else if (this.isBlocked(choice) || (choice === "survival" && isInAmbush()))
      showNotice(tr(TITLE_TEXT.otherRunFirst));
    else if (choice === "survival") goTo("weapons");
    else if (choice !== "adventure" && choice !== "hardcore") goTo(choice);
    else if ((latest("run")?.phase ?? "over") === "over") request("startRun", { mode: choice });
    else goTo("run");
  }

  private change(changes: SettingChanges): void {
    changeSettings(changes);
    this.draw();
  }

  private draw(): void {
    const { root, profile } = this;
    const { sound, hints } = currentSettings();
    root.Tagline.text(tr(TITLE_TEXT.tagline));
    for (const mode of MODES) {
      const tile = root[mode.tile].opacity(profile === undefined || this.isBlocked(mode.choice) ? 0.55 : 1);
      tile.Name.text(tr(mode.name));
      tile.Blurb.text(tr(mode.blurb));
      tile.Status.text(profile?.runMode === mode.choice ? tr(TITLE_TEXT.resume) : "");
    }
    setButton(root.MetaShop, tr(TITLE_TEXT.metaShop), profile !== undefined);
    for (const { button, name } of RECORDS) setButton(root[button], tr(name), profile !== undefined);
    const hasOnlyTwo = idsOf(LANGUAGES).length === 2;
    setButton(root.Language, hasOnlyTwo ? tr(TITLE_TEXT.otherLanguage) : LANGUAGES[nextLanguage()].name);
    setButton(root.Sound, tr(sound ? TITLE_TEXT.soundOn : TITLE_TEXT.soundOff));
    setButton(root.Hints, tr(hints ? TITLE_TEXT.hintsOn : TITLE_TEXT.hintsOff));
    setButton(root.Settings, tr(SETTINGS_TEXT.heading));
    setButton(root.Leave, tr(TITLE_TEXT.leave));
    root.Coins.Value.text(withThousands(profile?.coins ?? 0));
  }
}
