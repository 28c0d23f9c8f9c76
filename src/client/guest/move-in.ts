import { LANGUAGES } from "../../content/languages";
import { idsOf } from "../../core/records";
import { languageNamed } from "../../core/text";
import { setGameOpen } from "../route";
import { useWorldLanguage } from "../kit/preferences";
import { cardHand } from "./card-hand";
import { warnOfUnknownUi } from "./host-ui";
import { keepHostUi } from "./takeover";

interface ClientSettings {
  readonly AutoStart: boolean;
  readonly Language: string;
  readonly KeepUI: string;
  readonly ShowSampleHand: boolean;
}

/** Applies the creator's settings as a client begins. */
export function moveIn(settings: ClientSettings): void {
  const offered = idsOf(LANGUAGES);
  useWorldLanguage(
    languageNamed(settings.Language, offered) ??
      languageNamed(_LocalizationService.CurrentLocaleId, offered) ??
      "en",
  );
  keepHostUi(settings.KeepUI);
  warnOfUnknownUi(settings.KeepUI);
  const hand = cardHand();
  if (hand !== undefined) hand.Enable = settings.ShowSampleHand;
  if (settings.AutoStart) setGameOpen(true);
}
