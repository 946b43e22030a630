import { setFlagsFromString } from "node:v8";

/**
 * A night is thousands of calls to tiny methods, and V8's usual budget stops inlining them early.
 * Peeling a loop would then copy all that was inlined into it, and nine tools are more shapes than V8
 * keeps track of in one place. The flags hold for every thread, and steer only the optimizer. Call it
 * before any night is played.
 */
export function inlineMore(): void {
  setFlagsFromString("--max-inlined-bytecode-size=900");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=4000");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=12000");
  setFlagsFromString("--no-turbo-loop-peeling");
  setFlagsFromString("--max-valid-polymorphic-map-count=10");
}
