// A save as it is stored: one text, so that every write is all or nothing. Nothing here throws or waits.
import { decode, encode } from "../core/codec";
import { mendRun } from "./mend-run";
import { currentFormat, migrate } from "./migrations";
import { PROFILE } from "./profile";
import type { Profile } from "./profile";
import { COUNT, FLAG, NAME, optional, record, wholeFrom } from "./shape";

/** The platform's limit on the value of a compare-and-set. */
const MAX_SAVE_BYTES = 50000;
/** Leaves room for the longest header, so that a profile that was saved once can always be claimed. */
const MAX_PROFILE_BYTES = 49800;

/** What the storage protocol keeps beside the profile. */
export interface Header {
  /** Rises with every write, so no text is ever stored twice. 0 marks the write that made the key. */
  revision: number;
  /** The visit that may write. Absent once the player has left. */
  holder?: string;
  /** The key was made so lately that another attempt to make it may still land on top. */
  isNew?: boolean;
}

export interface Save extends Header {
  profile: Profile;
}

export type Reading = { save: Save; problem?: undefined } | { problem: "corrupt" | "newer"; detail: string };

export type Writing = { text: string; problem?: undefined } | { problem: string };

const SAVE = record<Save>({
  revision: COUNT,
  holder: optional(NAME),
  isNew: optional(FLAG),
  profile: PROFILE,
});
const VERSIONED = record<{ format: number }>({ format: wholeFrom(1) });

function corrupt(detail: string): Reading {
  return { problem: "corrupt", detail };
}

function upgrade(save: Save, format: number): Reading {
  save.profile = migrate(save.profile, format) as Profile;
  const problem = SAVE(save);
  if (problem !== undefined) return corrupt(`save${problem}`);
  if (save.profile.run !== undefined) mendRun(save.profile.run);
  return { save };
}

export function readSave(text: string): Reading {
  const stored = decode(text, MAX_SAVE_BYTES);
  if (stored === undefined) return corrupt(`its ${text.length} bytes are not in the save format`);
  const problem = VERSIONED(stored);
  if (problem !== undefined) return corrupt(`save${problem}`);
  const { format } = stored as { format: number };
  if (format > currentFormat())
    return {
      problem: "newer",
      detail: `it has format ${format}, and this build reads up to ${currentFormat()}`,
    };
  try {
    return upgrade(stored as Save, format);
  } catch (error) {
    return corrupt(`bringing it up from format ${format} failed: ${error}`);
  }
}

/** Refuses whatever `readSave` would. */
export function writeSave(save: Save): Writing {
  const problem = SAVE(save);
  if (problem !== undefined) return { problem: `save${problem}` };
  const { revision, holder, isNew, profile } = save;
  try {
    const text = encode({ format: currentFormat(), revision, holder, isNew, profile });
    const size = text.length - encode({ format: currentFormat(), revision, holder, isNew }).length;
    if (size > MAX_PROFILE_BYTES) return { problem: `it takes ${size} bytes, and ${MAX_PROFILE_BYTES} fit` };
    return { text };
  } catch (error) {
    return { problem: `${error}` };
  }
}
