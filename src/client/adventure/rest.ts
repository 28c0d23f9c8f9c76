import { upgradeOf } from "../../cards/cards";
import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { QUESTS } from "../../content/run/quests";
import { STOP_TEXT } from "../../content/text/adventure";
import { NODE_NAMES } from "../../content/text/run";
import type { RunView } from "../../run/view";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import { backAction, commandAction, plain, refusalText } from "./actions";
import { describeCard } from "./describe";
import type { Action, PageHost, InfoPanel, PanelSet } from "./page";

function healPanel(host: PageHost, { hero, quest, restHealing }: RunView): InfoPanel {
  const amount = restHealing ?? 0;
  const name = tr(STOP_TEXT.heal);
  const heal = commandAction(host, name, { kind: "heal" });
  const lines = [tr(amount > 0 ? STOP_TEXT.healing : STOP_TEXT.unhurt, { amount })];
  if (amount === 0) heal.refusal = lines[0];
  else if (quest !== undefined && QUESTS[quest.id].forbidsHealing === true)
    lines.push(colored(tr(STOP_TEXT.healingResets), PALETTE.blood));
  const kind = `HP ${hero.hp + amount}/${hero.stats.maxHp}`;
  return { icon: ART.campfire, name, color: PALETTE.blood, kind, lines, actions: [heal] };
}

function upgradePreview(host: PageHost, card: CardKey): PanelSet {
  const heading = tr(STOP_TEXT.upgrade);
  const upgrade = commandAction(host, heading, { kind: "upgrade", card });
  return {
    heading,
    caption: tr(STOP_TEXT.upgradeCaption),
    panels: [
      { ...describeCard(card), color: PALETTE.line, actions: [backAction(host)] },
      { ...describeCard(upgradeOf(card) as CardKey), color: PALETTE.soul, actions: [upgrade] },
    ],
  };
}

function upgradePanel(host: PageHost, { deck }: RunView): InfoPanel {
  const cards = deck.filter((card) => upgradeOf(card) !== undefined);
  const pick: Action = {
    label: tr(STOP_TEXT.pickCard),
    tone: "primary",
    refusal: refusalText(cards.length === 0 ? "noUpgrade" : undefined),
    run: () => host.browse(tr(STOP_TEXT.pickUpgrade), cards, (card) => host.ask(upgradePreview(host, card))),
  };
  const lines = [tr(STOP_TEXT.upgrading)];
  return { icon: ART.refine, name: tr(STOP_TEXT.upgrade), color: PALETTE.frost, lines, actions: [pick] };
}

export function restPanels(host: PageHost, view: RunView): PanelSet {
  return {
    heading: tr(NODE_NAMES.rest),
    caption: tr(STOP_TEXT.restCaption),
    panels: [healPanel(host, view), upgradePanel(host, view)],
    footer: [plain(commandAction(host, tr(STOP_TEXT.moveOn), { kind: "leave" }))],
  };
}
