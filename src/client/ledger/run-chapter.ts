import { cardName } from "../../combat/card-text";
import { isCardKey, upgradeOf } from "../../cards/cards";
import { GROUNDS } from "../../content/arena/grounds";
import { UPGRADES } from "../../content/arena/upgrades";
import { ART } from "../../content/art";
import { FOE_NAMES } from "../../content/bestiary";
import { GOODS } from "../../content/goods/index";
import { LINEAGES } from "../../content/lineages";
import { PALETTE } from "../../content/palette";
import { LEDGER_TEXT, TONIGHT_TEXT } from "../../content/text/ledger";
import { START_TEXT } from "../../content/text/start";
import { TITLE_TEXT } from "../../content/text/title";
import { isIdIn } from "../../core/records";
import { asClock, withThousands } from "../../core/text";
import type { Text } from "../../core/text";
import { KEPT } from "../../profile/ledger/entries";
import type { Entry, Ledger } from "../../profile/ledger/ledger";
import { lineageIdOf } from "../../run/lineages";
import { entry as glossed } from "../cards/glossary";
import { foeArt, foeTint } from "../kit/foe-look";
import { currentLanguage, tr } from "../kit/preferences";
import { startWith } from "../start/wish";
import type { Chapter, Detail, Line } from "./chapter";

/** Nothing for a row that the creator has since taken out. */
function nameIn(table: Record<string, { name: Text }>, id: string | undefined): string[] {
  return isIdIn(table, id) ? [tr(table[id].name)] : [];
}

/** "Strike ×4, Bash" */
function counted(names: string[]): string {
  const each = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count === 1 ? name : `${name} ×${count}`;
  });
  return each.join(", ");
}

function kitOf({ cards, things }: Readonly<Ledger>, { mode, kit }: Entry): string[] {
  if (mode === "survival") return kit.flatMap((place) => nameIn(UPGRADES, things[place - 1]));
  return kit.flatMap((place) => {
    const id = cards[Math.abs(place) - 1];
    if (!isCardKey(id)) return [];
    return [cardName(place < 0 ? (upgradeOf(id) ?? id) : id, currentLanguage())];
  });
}

function detailOf(ledger: Readonly<Ledger>, run: Entry): Detail {
  const { mode, seed, day, toll, killer, kills, seconds, coins } = run;
  const terms = [
    ...(day === undefined ? [] : [tr(TONIGHT_TEXT.heading)]),
    ...nameIn(LINEAGES, lineageIdOf(run)),
    tr(toll === undefined ? START_TEXT.noToll : START_TEXT.toll, { level: toll ?? 0 }),
    ...nameIn(GROUNDS, run.ground),
  ];
  const words = [
    reachedBy(run),
    tr(LEDGER_TEXT.tally, {
      kills: withThousands(kills),
      time: asClock(seconds),
      coins: withThousands(coins),
    }),
  ];
  const add = (term: Text, meaning: string): void => {
    if (meaning !== "") words.push(glossed(tr(term), meaning));
  };
  add(LEDGER_TEXT.killer, isIdIn(FOE_NAMES, killer) ? tr(FOE_NAMES[killer]) : "");
  add(LEDGER_TEXT.seed, seed === "" ? tr(LEDGER_TEXT.seedInPlay) : (seed ?? ""));
  add(LEDGER_TEXT.goods, counted(run.goods.flatMap((place) => nameIn(GOODS, ledger.things[place - 1]))));
  add(mode === "survival" ? LEDGER_TEXT.upgrades : LEDGER_TEXT.deck, counted(kitOf(ledger, run)));
  const replay = { label: tr(LEDGER_TEXT.playSeed), run: () => startWith(mode, { seed }) };
  return { kind: terms.join(" · "), words, action: (seed ?? "") === "" ? undefined : replay };
}

function reachedBy({ mode, won, killer, reached }: Entry): string {
  const verdict =
    won === true ? LEDGER_TEXT.won : killer === undefined ? LEDGER_TEXT.gaveUp : LEDGER_TEXT.died;
  return `${tr(verdict)} · ${tr(mode === "survival" ? LEDGER_TEXT.wave : LEDGER_TEXT.floors, { n: reached })}`;
}

function lineOf(ledger: Readonly<Ledger>, run: Entry): Line {
  const { mode, won, killer, day } = run;
  const showsKiller = won !== true && isIdIn(FOE_NAMES, killer);
  return {
    art: showsKiller ? foeArt(killer) : won === true ? ART.crown : ART.tombstone,
    tint: showsKiller ? foeTint(killer) : undefined,
    name: tr(TITLE_TEXT[mode]),
    color: won === true ? PALETTE.gold : undefined,
    note: reachedBy(run),
    mark: day === undefined ? undefined : "candle",
    detail: () => detailOf(ledger, run),
  };
}

export const RUN_CHAPTER: Chapter = {
  name: LEDGER_TEXT.runs,
  read: (ledger) => ({
    caption: tr(LEDGER_TEXT.runsCaption, { most: KEPT.runs }),
    lines: ledger.runs.map((run) => lineOf(ledger, run)),
  }),
};
