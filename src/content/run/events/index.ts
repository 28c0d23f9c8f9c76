import { COMPANY_EVENTS } from "./company";
import { GRAVE_EVENTS } from "./graves";
import { OFFICIAL_EVENTS } from "./officials";
import { PLACE_EVENTS } from "./places";
import { SEQUEL_EVENTS } from "./sequels";
import { TRADE_EVENTS } from "./trades";
import type { EventDef } from "./types";

export const EVENTS: Record<string, EventDef> = {
  ...GRAVE_EVENTS,
  ...TRADE_EVENTS,
  ...OFFICIAL_EVENTS,
  ...PLACE_EVENTS,
  ...COMPANY_EVENTS,
  ...SEQUEL_EVENTS,
};
