import { effectLines } from "../../combat/card-text";
import { ATTACKS } from "../../content/arena/attacks";
import type { FoeStats } from "../../content/arena/foe-kinds";
import { FOES as ARENA_FOES } from "../../content/arena/foes";
import { FOE_NAMES } from "../../content/bestiary";
import type { FoeId } from "../../content/bestiary";
import { FOES } from "../../content/combat/foes";
import type { FoeDef, FoeMove } from "../../content/combat/types";
import { LEDGER_RULES } from "../../content/ledger/rules";
import { PALETTE } from "../../content/palette";
import { NO_RESULT } from "../../content/text/cards";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { idsOf, isIdIn } from "../../core/records";
import { withThousands } from "../../core/text";
import { entry, statusEntry } from "../cards/glossary";
import { colored } from "../kit/colors";
import { foeArt, foeTint } from "../kit/foe-look";
import { currentLanguage, tr } from "../kit/preferences";
import { knownFirst } from "./chapter";
import type { Chapter, Line } from "./chapter";

function moveText(name: string, { effects }: FoeMove): string {
  return entry(
    name,
    effects.length === 0 ? tr(NO_RESULT) : effectLines(effects, currentLanguage()).join(", "),
  );
}

function cardMoves({ statuses = {}, moves, tollMove }: FoeDef): string[] {
  return [
    ...idsOf(statuses).map((id) => statusEntry(id, statuses[id])),
    ...idsOf(moves).map((id) => moveText(tr(moves[id].name), moves[id])),
    ...(tollMove === undefined
      ? []
      : [moveText(tr(LEDGER_TEXT.atToll, { name: tr(tollMove.name) }), tollMove)]),
  ];
}

function arenaMoves({ touch, attacks = [], phases = [] }: FoeStats): string {
  const ids = [touch, ...attacks, ...phases.flatMap((phase) => phase.attacks)];
  return [...new Set(ids.map((id) => tr(ATTACKS[id].name)))].join(", ");
}

function wordsOf(id: FoeId, kills: number): string[] {
  const missing = LEDGER_RULES.killsToKnow - kills;
  const words: string[] = [];
  if (isIdIn(FOES, id)) {
    words.push(colored(tr(LEDGER_TEXT.inFights, { hp: FOES[id].hp }), PALETTE.frost));
    if (missing <= 0) words.push(...cardMoves(FOES[id]));
  }
  if (isIdIn(ARENA_FOES, id)) {
    const { hp, attack } = ARENA_FOES[id];
    words.push(colored(tr(LEDGER_TEXT.inArena, { hp, attack }), PALETTE.frost));
    if (missing <= 0) words.push(arenaMoves(ARENA_FOES[id]));
  }
  return missing <= 0 ? words : [...words, "", tr(LEDGER_TEXT.killsToKnow, { n: missing })];
}

function lineOf(id: FoeId, kills: number): Line {
  const note = tr(LEDGER_TEXT.kills, { n: withThousands(kills) });
  return {
    art: foeArt(id),
    tint: foeTint(id),
    name: tr(FOE_NAMES[id]),
    note,
    mark: kills >= LEDGER_RULES.killsToKnow ? "eye" : undefined,
    detail: () => ({ kind: note, words: wordsOf(id, kills) }),
  };
}

export const FOE_CHAPTER: Chapter = {
  name: LEDGER_TEXT.bestiary,
  read: ({ foes }) => {
    const all = idsOf(FOE_NAMES);
    const met = all.filter((id) => foes[id] !== undefined);
    const values = { count: met.length, total: all.length, kills: LEDGER_RULES.killsToKnow };
    const lines = met.map((id) => lineOf(id, foes[id]));
    return {
      caption: tr(LEDGER_TEXT.bestiaryCaption, values),
      lines: knownFirst(lines, all.length, LEDGER_TEXT.unmet),
    };
  },
};
