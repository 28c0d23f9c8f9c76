/**
 * For the many short Node processes of a test run. Node 20 spends a fifth of their CPU time optimising code that they
 * are about to leave, unless told to wait longer. Later versions have no such flag.
 */
export const NODE_FLAGS = process.versions.node.startsWith("20.") ? ["--interrupt-budget=1000000"] : [];
