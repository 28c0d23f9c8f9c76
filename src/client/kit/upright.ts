import { KEY_TEXT } from "../../content/text/keys";
import { isPhone } from "./engine-versions";
import { showNotice } from "./notices";
import { tr } from "./preferences";

/** The screens are laid out wide. The notice stays for as long as the phone is upright. */
export function remindToTurn(): void {
  if (isPhone() && _UILogic.ScreenHeight > _UILogic.ScreenWidth) showNotice(tr(KEY_TEXT.turnPhone), 0.5);
}
