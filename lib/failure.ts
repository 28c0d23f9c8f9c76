import { Refusal } from "./refusal";

export function isFileSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

export function isDiskFull({ code }: NodeJS.ErrnoException): boolean {
  return code === "ENOSPC" || code === "EDQUOT";
}

/** A user's mistake gets its message alone; a fault of ours, its stack too. */
export function reportFailure(error: Error): void {
  console.error(error instanceof Refusal || isFileSystemError(error) ? error.message : error);
  if (isDiskFull(error)) console.error("The disk is full. Free some space, and try again.");
}
