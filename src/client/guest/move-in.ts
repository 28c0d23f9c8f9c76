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
  useWorldLanguage(
    languageNamed(settings.Language) ?? languageNamed(_LocalizationService.CurrentLocaleId) ?? "en",
  );
  keepHostUi(settings.KeepUI);
  warnOfUnknownUi(settings.KeepUI);
  const hand = cardHand();
  if (hand !== undefined) hand.Enable = settings.ShowSampleHand;
  if (settings.AutoStart) setGameOpen(true);
}
