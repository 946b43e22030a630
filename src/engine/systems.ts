import type { System } from "../core/vocabulary.ts";

/** What can wear out and fail. Only an office with the tool to reboot them has any. */
export interface Systems {
  /** Those that it has, and that have not failed. */
  working(): System[];
  hasFailed(system: System): boolean;
  /** Counts one use, for a system that wears by uses and not by time. */
  use(system: System): void;
  /** Nothing happens to one that the office lacks, or that has failed already. */
  fail(system: System): void;
}
