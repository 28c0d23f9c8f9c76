// How often a player may call the methods that need more than `Session.admits` allows by itself.
import { MOST_PACKETS_PER_SECOND } from "../arena/stream/outbox";
import type { Rate } from "../core/token-bucket";

export const MOVE_RATE: Rate = { burst: 60, perSecond: 20 };

export const ACKNOWLEDGE_RATE: Rate = { burst: 120, perSecond: 40 };

/** A stalled connection may deliver several seconds of packets at once. */
export const STREAM_RATE: Rate = {
  burst: 6 * MOST_PACKETS_PER_SECOND,
  perSecond: 1.5 * MOST_PACKETS_PER_SECOND,
};
