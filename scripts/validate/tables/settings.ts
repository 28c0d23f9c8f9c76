import { isCardKey } from "../../../src/cards/cards";
import { WAVES } from "../../../src/content/arena/waves";
import { CARDS } from "../../../src/content/cards/index";
import { ENCOUNTERS } from "../../../src/content/combat/encounters";
import { LANGUAGES } from "../../../src/content/languages";
import { SETTINGS } from "../../../src/content/settings";
import { NODE_NAMES } from "../../../src/content/text/run";
import { languageNamed, namesIn } from "../../../src/core/text";
import { suggest } from "../../../lib/overrides/shape";

function waveProblems(wave: number): string[] {
  if (Number.isInteger(wave) && wave >= 0 && wave <= WAVES.count) return [];
  return [`SETTINGS.TestWave is ${wave}. Use a whole number from 0 to ${WAVES.count}.`];
}

function languageProblems(language: string): string[] {
  const offered = Object.keys(LANGUAGES);
  if (language === "auto" || languageNamed(language, offered) !== undefined) return [];
  return [`SETTINGS.Language is "${language}". Use auto, or one of ${offered.join(", ")}.`];
}

/** Without a mode here, the inspector may still choose either. */
function nodeProblems(node: string, mode: string): string[] {
  const isRun = mode === "adventure" || mode === "hardcore";
  const known = Object.keys({ ...(mode !== "fight" && NODE_NAMES), ...(!isRun && ENCOUNTERS) });
  if (node === "" || known.includes(node)) return [];
  return [`SETTINGS.TestNode is "${node}". Use one of: ${known.join(", ")}.`];
}

export function problems(): string[] {
  return [
    ...languageProblems(SETTINGS.Language),
    ...waveProblems(SETTINGS.TestWave),
    ...nodeProblems(SETTINGS.TestNode.trim(), SETTINGS.TestMode),
    ...namesIn(SETTINGS.TestDeck)
      .filter((card): boolean => !isCardKey(card))
      .map(
        (card) => `SETTINGS.TestDeck names "${card}", which is no card. ${suggest(card, Object.keys(CARDS))}`,
      ),
  ];
}
