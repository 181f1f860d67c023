import fc from "fast-check";

// RUNS=100000 SEED=7 npx vitest run --project unit --testTimeout 0 makes the long run.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 9309), numRuns: Number(process.env.RUNS ?? 300) });
