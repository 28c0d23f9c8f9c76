import { gainsOf } from "../../arena/hero/gains";
import { capstonesHeld, isCapstone, picksToCapstone } from "../../arena/hero/offers";
import { nextLocked } from "../../arena/legion/legion";
import type { Arena } from "../../arena/state";
import { CATEGORY_COLORS, UPGRADE_ICONS } from "../../content/arena/looks";
import { PATHS } from "../../content/arena/rules";
import { CATEGORY_NAMES, UPGRADES } from "../../content/arena/upgrades";
import type { UpgradeId } from "../../content/arena/upgrades";
import { MINION_NAMES } from "../../content/bestiary";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { GOODS_TEXT } from "../../content/text/goods";
import { OPPONENT_TEXT } from "../../content/text/opponents";
import { idsOf } from "../../core/records";
import { CHOICES, keyName } from "../input/bindings";
import { addButton, addTarget } from "../input/targets";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { easeOut } from "../kit/motion";
import { dismissNotice } from "../kit/notices";
import { isPhone } from "../kit/engine-versions";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { drawGoodCard, LEAVE_THEM, TEXT_SIZE } from "./good-card";

type Card = Ui["ArenaMenus"]["LevelUp"]["Card"];

const SPACING = 460;
const ARRIVAL_SECONDS = 0.35;
const RISE = 80;

/** What taking a card would lead to: the cards that it opens, and the capstone of its line. */
function pathOf(id: UpgradeId, { growth }: Arena): string {
  const ids = idsOf(UPGRADES);
  const opened = growth.ranks[id] === undefined ? ids.filter((other) => UPGRADES[other].needs === id) : [];
  const capstone = ids.find((other) => UPGRADES[other].line?.includes(id) === true);
  const picks = picksToCapstone(growth, UPGRADES[id].category);
  const lines: string[] = [];
  if (opened.length > 0)
    lines.push(tr(ARENA_TEXT.opens, { names: opened.map((other) => tr(UPGRADES[other].name)).join(", ") }));
  if (capstone !== undefined && picks !== undefined)
    lines.push(
      tr(ARENA_TEXT.leadsTo, { name: `★ ${tr(UPGRADES[capstone].name)}`, picks: Math.max(1, picks) }),
    );
  return lines.join("\n");
}

function drawCard(card: Card, id: UpgradeId, arena: Arena): void {
  const { name, text, category, topRank, unlocks } = UPGRADES[id];
  const minion = unlocks === true ? nextLocked(arena) : undefined;
  const rank = tr(ARENA_TEXT.rank, { rank: (arena.growth.ranks[id] ?? 0) + 1, top: topRank });
  card.tint(isCapstone(id) ? PALETTE.white : CATEGORY_COLORS[category]);
  card.Category.text(tr(isCapstone(id) ? ARENA_TEXT.capstone : CATEGORY_NAMES[category])).textColor(
    CATEGORY_COLORS[category],
  );
  card.Halo.tint(CATEGORY_COLORS[category], isCapstone(id) ? 1 : 0.35);
  card.Icon.look({ art: minion ?? UPGRADE_ICONS[id] ?? "star" });
  card.Name.text(tr(name));
  card.Text.fontSize(TEXT_SIZE).text(tr(text, gainsOf(UPGRADES[id], arena.growth.boons, arena.setup.weapon)));
  if (isCapstone(id)) {
    card.Rank.text(tr(CATEGORY_NAMES[category]));
    card.Path.text(
      tr(ARENA_TEXT.capstonesHeld, { most: PATHS.most, count: capstonesHeld(arena.growth.ranks).length }),
    );
  } else {
    card.Rank.text(minion === undefined ? rank : tr(MINION_NAMES[minion]));
    card.Path.text(pathOf(id, arena));
  }
}

/** A level-up's choices, or a grave's. */
export class LevelCards {
  private readonly cards: Rows<Card>;
  private offer?: string[];
  private hovered = -1;
  private age = 0;

  constructor(
    private readonly root: Ui["ArenaMenus"]["LevelUp"],
    answer: (order: "pick" | "reroll", place: number) => void,
  ) {
    addButton(root.Reroll, "reroll", () => answer("reroll", 0));
    this.cards = new Rows(root.Card, (card, place) =>
      addTarget(card, {
        key: CHOICES[place],
        press: () => answer("pick", place),
        hover: (isOver) => {
          if (isOver || this.hovered === place) this.hovered = isOver ? place : -1;
        },
      }),
    );
  }

  update(arena: Arena, delta: number): void {
    const { level } = arena.growth;
    const isGrave = arena.carried.offer.length > 0;
    const offered = isGrave ? arena.carried.offer : arena.growth.offer;
    if (offered.length === 0) return this.close();
    const offer = isGrave ? [...offered, LEAVE_THEM] : offered;
    if (offered !== this.offer) {
      this.offer = offered;
      this.age = 0;
      this.root
        .show(true)
        .renew()
        .Heading.text(isGrave ? tr(GOODS_TEXT.pickOne) : tr(ARENA_TEXT.levelUp, { level }));
      this.cards.draw(offer, (card, id, place) => {
        if (isGrave) drawGoodCard(card, id);
        else drawCard(card, id as UpgradeId, arena);
        card.Key.text(isPhone() ? "" : keyName(CHOICES[place]));
      });
      const { rerolls } = arena.favours;
      setButton(this.root.Reroll.show(rerolls > 0 && !isGrave), tr(OPPONENT_TEXT.reroll, { count: rerolls }));
      dismissNotice();
    }
    this.age += delta;
    const arrived = easeOut(Math.min(1, this.age / ARRIVAL_SECONDS));
    this.cards.draw(offer, (card, _id, place) =>
      card
        .move(centredOffset(place, offer.length, SPACING), RISE * (arrived - 1))
        .opacity(arrived)
        .scale(place === this.hovered ? 1.05 : 1),
    );
  }

  close(): void {
    this.offer = undefined;
    this.hovered = -1;
    this.root.show(false);
  }
}
