import { cardName } from "../../combat/card-text";
import { isCardKey } from "../../cards/cards";
import { ART } from "../../content/art";
import { LINEAGE_RULES, LINEAGES, type AdventureLineage } from "../../content/lineages";
import { PALETTE } from "../../content/palette";
import { CARD_KIND_NAMES } from "../../content/text/events";
import { TONIGHT_TEXT } from "../../content/text/ledger";
import { START_TEXT } from "../../content/text/start";
import { TOLL_RULES } from "../../content/tolls";
import type { OpenStarts, StartMode } from "../../core/profile-view";
import { idsOf } from "../../core/records";
import { coinPercentOf, foeHpPercentOf, tollsUpTo, topToll } from "../../run/tolls";
import { fit } from "../adventure/labels";
import { addButton, addTarget, setKey } from "../input/targets";
import { colored } from "../kit/colors";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { currentLanguage, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { lockText } from "../ledger/deed-words";
import { subscribe } from "../link/inbox";
import { ruleText } from "./rule-text";
import { openStarts } from "./wish";

type PickerUi = Ui["Adventure"]["Choice"]["Start"];

export interface StartChoice {
  lineage: string;
  toll: number;
}

const ROW = { pitch: 186, mostAtFullSize: 4 };
const IN_ORDER = idsOf(LINEAGES).sort((a, b) => LINEAGES[a].order - LINEAGES[b].order);

function deckLines({ swaps, build }: AdventureLineage): string[] {
  const cards = swaps.filter(({ to }) => isCardKey(to)).map(({ to }) => cardName(to, currentLanguage()));
  const lines = cards.length === 0 ? [] : [tr(START_TEXT.swaps, { cards: cards.join(", ") })];
  if (build !== undefined)
    lines.push(
      tr(START_TEXT.leaning, { percent: LINEAGE_RULES.leaningPercent, build: tr(CARD_KIND_NAMES[build]) }),
    );
  return lines.map((line) => colored(line, PALETTE.soul));
}

/** The lineage and the Toll of a new run, on a layout's `startPicker`. It keeps its choice from run to run. */
export class StartPicker {
  private readonly tiles: Rows<PickerUi["Lineages"]["Lineage"]>;
  private mode: StartMode = "adventure";
  private lineage = LINEAGE_RULES.usual;
  private toll = 0;

  constructor(private readonly root: PickerUi) {
    this.tiles = new Rows(root.Lineages.Lineage, (tile, index) =>
      addButton(tile, undefined, () => this.pickLineage(IN_ORDER[index])),
    );
    addTarget(root.Lower, { key: "previousPage", isRepeatable: true, press: () => this.stepToll(-1) });
    addTarget(root.Higher, { key: "nextPage", isRepeatable: true, press: () => this.stepToll(1) });
    subscribe("profile", () => root.isVisible() && this.draw(this.mode));
  }

  choice(): StartChoice {
    return { lineage: this.lineage, toll: this.toll };
  }

  draw(mode: StartMode): void {
    this.mode = mode;
    const open = this.open();
    if (!open.lineages.includes(this.lineage))
      this.lineage = open.isDaily === true ? open.lineages[0] : LINEAGE_RULES.usual;
    this.toll = Math.min(this.toll, open.topToll);
    this.drawLineages(open.lineages);
    this.drawToll(open.topToll);
  }

  private open(): OpenStarts {
    return openStarts(this.mode);
  }

  private drawLineages(open: readonly string[]): void {
    const { root } = this;
    const scale = Math.min(1, ROW.mostAtFullSize / IN_ORDER.length);
    const cycle = IN_ORDER.filter((id) => open.includes(id));
    const following = cycle[(cycle.indexOf(this.lineage) + 1) % cycle.length];
    this.tiles.draw(IN_ORDER, (tile, id, index) => {
      const isPicked = id === this.lineage;
      const isOpen = open.includes(id);
      tile.move(centredOffset(index, IN_ORDER.length, ROW.pitch * scale), 0).scale(scale);
      tile.tint(isPicked ? PALETTE.gold : PALETTE.line).Face.tint(isPicked ? PALETTE.raised : PALETTE.night);
      tile.Icon.image(ART[LINEAGES[id].icon]).tint(PALETTE.white, isOpen ? 1 : 0.3);
      tile.Mark.show(isPicked || !isOpen).image(isOpen ? ART.check : ART.lock);
      fit(tile.Name, tr(LINEAGES[id].name), 22).textColor(isPicked ? PALETTE.gold : PALETTE.bone);
      setKey(tile, id === following && !isPicked ? "lineage" : undefined);
    });
    const { motto, adventure, survival } = LINEAGES[this.lineage];
    const lines =
      this.mode === "survival" ? [ruleText(survival)] : [ruleText(adventure), ...deckLines(adventure)];
    fit(root.Motto, tr(motto), 24);
    fit(root.Rule, lines.join("\n"), 26);
  }

  private drawToll(top: number): void {
    const { root, toll } = this;
    const stakes = {
      hp: foeHpPercentOf({ toll }) - 100,
      attack: toll * TOLL_RULES.foeAttackPercent,
      coins: coinPercentOf({ toll }) - 100,
    };
    const [newest, ...older] = tollsUpTo(toll)
      .reverse()
      .map(({ adventure, survival }) => ruleText(this.mode === "survival" ? survival : adventure));
    setButton(root.Lower, "-", toll > 0);
    setButton(root.Higher, "+", toll < top);
    fit(root.Toll, tr(toll === 0 ? START_TEXT.noToll : START_TEXT.toll, { level: toll }), 34);
    fit(
      root.Stakes,
      toll === 0 ? "" : tr(this.mode === "survival" ? START_TEXT.survivalStakes : START_TEXT.stakes, stakes),
      24,
    );
    const rules =
      toll === 0
        ? colored(tr(START_TEXT.about), PALETTE.muted)
        : `${newest}\n${colored(older.join(" "), PALETTE.muted)}`;
    fit(root.Tolls, rules, 26);
  }

  private pickLineage(id: string): void {
    if (this.open().lineages.includes(id)) this.lineage = id;
    else showNotice(this.open().isDaily === true ? tr(TONIGHT_TEXT.noChoice) : lockText("lineage", id));
    this.draw(this.mode);
  }

  private stepToll(step: number): void {
    const wanted = this.toll + step;
    const open = this.open();
    if (wanted > open.topToll && wanted <= topToll())
      showNotice(tr(open.isDaily === true ? TONIGHT_TEXT.noChoice : START_TEXT.lockedToll));
    this.toll = Math.max(0, wanted);
    this.draw(this.mode);
  }
}
