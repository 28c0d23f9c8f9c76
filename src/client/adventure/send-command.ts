import type { Command } from "../../run/commands";
import { showNotice } from "../kit/notices";
import { request } from "../link/requests";
import { playSound } from "../sound/sounds";
import { refusalText } from "./actions";

/** Tells the player why, if it is refused. `followUp` is sent once it has been accepted. */
export function sendCommand(command: Command, followUp?: Command): void {
  request("command", command, (refusal) => {
    if (refusal !== undefined) {
      showNotice(refusalText(refusal) ?? "");
      playSound("refusal");
    } else if (followUp !== undefined) sendCommand(followUp);
  });
}
