/** A user's mistake. The command line prints the message alone, with no stack trace, and exits with 1. */
export class Refusal extends Error {}
