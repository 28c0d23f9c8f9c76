import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { PASSIVES } from "../../content/passives";
import type { WardId } from "../../content/run/bag";
import { GEAR, RARITIES } from "../../content/run/gear";
import { QUESTS } from "../../content/run/quests";
import type { Loot } from "../../content/run/rewards";
import { STOP_TEXT, THING_TEXT } from "../../content/text/adventure";
import { NODE_NAMES } from "../../content/text/run";
import type { RunView } from "../../run/view";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import { commandAction, plain } from "./actions";
import { goldText } from "./describe";
import type { Description, PageHost, PanelSet } from "./page";

export function lootText(loot: Loot, level: number): string {
  switch (loot.kind) {
    case "gold":
      return goldText(loot.perLevel * level);
    case "maxHp":
      return tr(THING_TEXT.maxHp, { amount: loot.amount });
    case "card": {
      const rarity = tr(RARITIES[loot.rarity].name);
      return tr(loot.upgraded === true ? THING_TEXT.upgradedLoot : THING_TEXT.cardLoot, { rarity });
    }
    case "gear": {
      const slot = tr(loot.slot === undefined ? THING_TEXT.anyGear : GEAR[loot.slot].name);
      return tr(THING_TEXT.gearLoot, { rarity: tr(RARITIES[loot.rarity].name), slot });
    }
    case "potion":
      return tr(THING_TEXT.potion);
    case "passive":
      return tr(PASSIVES[loot.id].name);
    default:
      return tr(PASSIVES[loot.kind satisfies WardId].name);
  }
}

export function describeQuest(id: string, reward: readonly Loot[], level: number): Description {
  const { name, story, objective, goal, most } = QUESTS[id];
  const prizes = reward.map((loot) => lootText(loot, level));
  const distinct = prizes.filter((prize, index) => prizes.indexOf(prize) === index);
  const lines = [
    colored(tr(story), PALETTE.muted),
    "",
    colored(tr(objective, { goal, most }), PALETTE.gold),
    "",
    tr(STOP_TEXT.questReward),
    colored(distinct.join(" / "), PALETTE.soul),
  ];
  return { icon: ART.scroll, name: tr(name), color: PALETTE.gold, lines };
}

function captionOf({ quest, mode }: RunView): string {
  if (quest !== undefined) return tr(STOP_TEXT.questReplaces, { name: tr(QUESTS[quest.id].name) });
  return tr(mode === "hardcore" ? STOP_TEXT.questHardcore : STOP_TEXT.questCaption);
}

export function questPanels(host: PageHost, view: RunView): PanelSet {
  const panels = (view.questOffers ?? []).map(({ id, reward }) => ({
    ...describeQuest(id, reward, view.hero.level),
    actions: [commandAction(host, tr(STOP_TEXT.accept), { kind: "acceptQuest", quest: id })],
  }));
  const footer = [plain(commandAction(host, tr(STOP_TEXT.moveOn), { kind: "leave" }))];
  return { heading: tr(NODE_NAMES.quest), caption: captionOf(view), panels, footer };
}
