/**
 * For the bundles that play nights in bulk. Vite otherwise turns each top-level `const` into a `var`,
 * which V8 must load and check at every use.
 */
export const FAST_RULES = {
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: { topLevelVar: false },
} as const;
