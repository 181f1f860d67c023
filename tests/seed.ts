import * as fc from "fast-check";

// docs/architecture.md has the command for a long run.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 9309), numRuns: Number(process.env.RUNS ?? 300) });
