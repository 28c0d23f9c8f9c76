import { GOODS } from "../../content/goods/index";
import { goodsAmong } from "../../content/goods/pool";
import { PALETTE } from "../../content/palette";
import { textHeight } from "../cards/text-fit";
import { addTarget } from "../input/targets";
import { colored } from "../kit/colors";
import { Rows } from "../kit/controls";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { goodColor, goodLines, type GoodsPlace } from "./good-words";

type StripUi = Ui["Fight"]["Goods"];

/** A column with room for `length` goods. More start another column, or make all of them smaller. */
export interface StripShape {
  length: number;
  beyond: "wraps" | "shrinks";
}

/** How far a good is through its pace. */
export interface Progress {
  count: string;
  isSpent: boolean;
}

const SPACING = 72;
const FLASH_SECONDS = 0.6;
const TIP = { width: 520, fontSize: 24, padding: 16, gap: 44 };

/** The grave goods held: each flashes as it acts, and tells what it does when it is pointed at or tapped. */
export class GoodsStrip {
  private readonly rows: Rows<StripUi["Row"]["Good"]>;
  private goods: string[] = [];
  private readonly flashes: number[] = [];
  private isFlashing = false;
  private told?: number;

  /** Without a `place` it takes no input. */
  constructor(
    private readonly root: StripUi,
    private readonly shape: StripShape,
    private readonly place?: GoodsPlace,
  ) {
    this.rows = new Rows(root.Row.Good, (good, index) => {
      if (place !== undefined) this.listen(good, index);
    });
  }

  draw(passives: readonly string[], progressOf?: (id: string) => Progress): void {
    const goods = goodsAmong(passives);
    if (goods.length !== this.goods.length) this.tell(undefined);
    this.goods = goods;
    this.root.Row.scale(this.scale());
    this.rows.draw(goods, (good, id, index) => {
      const { x, y } = this.placeOf(index);
      const progress = progressOf?.(id);
      good.move(x, y).opacity(progress?.isSpent === true ? 0.45 : 1);
      good.Icon.look(GOODS[id].look);
      good.Count.text(progress?.count ?? "");
    });
  }

  flash(id: string): void {
    const index = this.goods.indexOf(id);
    if (index < 0) return;
    for (let place = this.flashes.length; place < index; place++) this.flashes[place] = 0;
    this.flashes[index] = FLASH_SECONDS;
    this.isFlashing = true;
  }

  update(delta: number): void {
    if (!this.isFlashing) return;
    this.isFlashing = this.flashes.some((left) => left > 0);
    this.flashes.forEach((left, index) => {
      this.flashes[index] = Math.max(0, left - delta);
      const strength = this.flashes[index] / FLASH_SECONDS;
      this.rows
        .at(index)
        .scale(1 + 0.4 * strength)
        .Glow.tint(PALETTE.gold, strength);
    });
  }

  /** Shows what the good at that place does, or nothing. */
  tell(index: number | undefined): void {
    const { Tip: tip } = this.root;
    const id = index === undefined ? undefined : this.goods.at(index);
    this.told = index;
    tip.show(id !== undefined);
    if (id === undefined) return;
    const name = colored(tr(GOODS[id].name), goodColor(id));
    const words = [name, ...goodLines(id, this.place as GoodsPlace)].join("\n");
    const height = textHeight(words, TIP.fontSize, TIP.width - 2 * TIP.padding) + 2 * TIP.padding;
    const { x, y } = this.placeOf(index as number);
    const lowestTop = height - this.shape.length * SPACING;
    tip.move(x + TIP.gap, Math.min(SPACING / 2, Math.max(lowestTop, y * this.scale() + SPACING / 2)));
    tip.resize(TIP.width, height).Words.text(words);
  }

  private listen(good: StripUi["Row"]["Good"], index: number): void {
    let isHovered = false;
    addTarget(good, {
      press: () => this.tell(this.told === index && !isHovered ? undefined : index),
      hover: (isOver) => {
        isHovered = isOver;
        if (isOver || this.told === index) this.tell(isOver ? index : undefined);
      },
    });
  }

  private scale(): number {
    const { length, beyond } = this.shape;
    return beyond === "shrinks" ? length / Math.max(length, this.goods.length) : 1;
  }

  private placeOf(index: number): { x: number; y: number } {
    const length = this.shape.beyond === "wraps" ? this.shape.length : this.goods.length;
    return { x: SPACING * Math.floor(index / length), y: -SPACING * (index % length) };
  }
}
