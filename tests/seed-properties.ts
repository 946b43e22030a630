import fc from "fast-check";

// Every property test draws the same cases on every run, so a failure can be repeated.
fc.configureGlobal({ seed: 1987 });
