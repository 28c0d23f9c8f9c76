import { WAVES } from "../content/arena/waves";
import { LANGUAGES } from "../content/languages";
import { DEEDS } from "../content/ledger/deeds";
import { badgePairs } from "../core/badge-pairs";
import { idsOf, isIdIn } from "../core/records";
import { languageNamed } from "../core/text";
import { TEST_MODES } from "./test-start";

interface TypedSettings {
  readonly Language: string;
  readonly Badges: string;
  readonly TestMode: string;
  readonly TestWave: number;
}

function warn(setting: string, value: string | number, rightValues: string): void {
  log_warning(`Gravehand: the setting ${setting} cannot be "${value}". Use ${rightValues}.`);
}

/** The inspector takes any text. TestNode, TestDeck and KeepUI are checked where they are used. */
export function warnOfWrongSettings({ Language, Badges, TestMode, TestWave }: TypedSettings): void {
  const isAutomatic = ["", "auto"].includes(Language.trim().toLowerCase());
  const offered = idsOf(LANGUAGES);
  if (!isAutomatic && languageNamed(Language, offered) === undefined)
    warn("Language", Language, `auto, or one of ${offered.join(", ")}`);
  if (badgePairs(Badges).some(({ deed, badge }) => !isIdIn(DEEDS, deed) || badge === ""))
    warn("Badges", Badges, `pairs such as firstRun=<badge id>, for the deeds ${idsOf(DEEDS).join(", ")}`);
  if (Environment.IsPublishedPlay()) return;
  if (!["", ...TEST_MODES].includes(TestMode.trim().toLowerCase()))
    warn("TestMode", TestMode, `one of ${TEST_MODES.join(", ")}, or leave it empty`);
  if (TestWave < 0 || TestWave > WAVES.count) warn("TestWave", TestWave, `0 to ${WAVES.count}`);
}
