import { ART } from "../../content/art";
import { GOODS } from "../../content/goods/index";
import { LEGION_COLOURS } from "../../content/ledger/colours";
import { SOURCE_NAMES } from "../../content/text/goods";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { META_SHOP_TEXT } from "../../content/text/meta-shop";
import { idsOf, isIdIn } from "../../core/records";
import { withThousands } from "../../core/text";
import type { Ledger } from "../../profile/ledger/ledger";
import { warePrice } from "../../profile/ledger/wares";
import type { WareKind } from "../../profile/ledger/wares";
import { goodLines } from "../goods/good-words";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { latest } from "../link/inbox";
import { request } from "../link/requests";
import { playSound } from "../sound/sounds";
import type { Chapter, Detail, Line } from "./chapter";

function purchase(kind: WareKind, id: string, price: number): Detail["action"] {
  const missing = price - (latest("profile")?.coins ?? 0);
  return {
    label: tr(LEDGER_TEXT.buy, { n: withThousands(price) }),
    isAvailable: missing <= 0,
    run: () => {
      if (missing > 0) showNotice(tr(META_SHOP_TEXT.tooFewCoins, { missing }));
      else request("buyWare", { kind, id }, (refusal) => refusal ?? playSound("coin"));
    },
  };
}

function priceText(price: number): string {
  return tr(LEDGER_TEXT.price, { n: withThousands(price) });
}

function goodLine(ledger: Readonly<Ledger>, id: string): Line {
  const { name, look, source } = GOODS[id];
  const price = warePrice(ledger, "good", id);
  return {
    art: ART[look.art],
    tint: look.tint,
    badge: look.badge,
    name: tr(name),
    note: price === undefined ? tr(LEDGER_TEXT.inPool) : priceText(price),
    mark: price === undefined ? "check" : "necroCoin",
    detail: () => ({
      kind: tr(SOURCE_NAMES[source]),
      words: goodLines(id, "run"),
      action: price === undefined ? undefined : purchase("good", id, price),
    }),
  };
}

/** With no id, the legion's own colour. */
function colourLine(ledger: Readonly<Ledger>, id?: string): Line {
  const colour = id === undefined ? undefined : LEGION_COLOURS[id];
  const price = warePrice(ledger, "colour", id);
  const isWorn = id === (isIdIn(LEGION_COLOURS, ledger.colour) ? ledger.colour : undefined);
  const wear = { label: tr(LEDGER_TEXT.wear), run: () => request("wearColour", { id }) };
  return {
    art: ART.skeletonWarrior,
    tint: colour?.tint,
    name: tr(colour?.name ?? LEDGER_TEXT.bareBone),
    color: colour?.tint,
    note: price === undefined ? tr(isWorn ? LEDGER_TEXT.worn : LEDGER_TEXT.owned) : priceText(price),
    mark: isWorn ? "check" : price === undefined ? undefined : "necroCoin",
    detail: () => ({
      kind: tr(LEDGER_TEXT.colour),
      words: [tr(LEDGER_TEXT.colourBlurb)],
      action: price !== undefined ? purchase("colour", id!, price) : isWorn ? undefined : wear,
    }),
  };
}

function cheapestFirst(table: Record<string, { coins?: number }>): string[] {
  return idsOf(table)
    .filter((id) => table[id].coins !== undefined)
    .sort((a, b) =>
      table[a].coins === table[b].coins ? (a < b ? -1 : a > b ? 1 : 0) : table[a].coins! - table[b].coins!,
    );
}

export const WARE_CHAPTER: Chapter = {
  name: LEDGER_TEXT.wares,
  read: (ledger) => ({
    caption: tr(LEDGER_TEXT.waresCaption),
    lines: [
      colourLine(ledger),
      ...cheapestFirst(LEGION_COLOURS).map((id) => colourLine(ledger, id)),
      ...cheapestFirst(GOODS).map((id) => goodLine(ledger, id)),
    ],
  }),
};
