/**
 * For the many short Node processes of a test run. Node 20 spends a fifth of their CPU time optimising code that they
 * are about to leave, unless told to wait longer. The flag is V8's own, so other versions may not take it.
 */
export const NODE_FLAGS = process.versions.node.startsWith("20.") ? ["--interrupt-budget=1000000"] : [];
