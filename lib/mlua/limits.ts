/** About 40 times the largest script seen in a real world. */
export const MAX_SOURCE_LENGTH = 2 * 1024 * 1024;
export const TOO_LONG = `The script is over ${MAX_SOURCE_LENGTH} characters long. Split it up.`;

/** Lua's own limit on nested blocks and expressions. */
export const MAX_NESTING = 200;

/** `a + b + c` and `a.b.c` deepen the tree without nesting. This keeps every walk of it within the stack. */
export const MAX_TREE_DEPTH = 1000;
