import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** The data that the module fetches. `crates/core/src/supplies.rs` lists the same. */
const SOURCES = [
  "checkers-engine/src/weights.bin",
  "risk-bots/src/value/expert.weights",
  "risk-bots/src/value/teams.weights",
  "core/src/training/puzzles/puzzles.tsv",
  "core/src/training/challenge/challenges.tsv",
];

/** Where each is, by its file's name. The program holds them already, so it serves them, and the build has no copy. */
export const SUPPLIES: Record<string, string> = Object.fromEntries(
  SOURCES.map((source) => {
    const bytes = readFileSync(join(import.meta.dirname, "../../crates", source));
    const [file, hash] = [basename(source), createHash("sha256").update(bytes).digest("hex").slice(0, 12)];
    return [file, `assets/${file.replace(/\..*/, "")}-${hash}.bin`];
  }),
);
