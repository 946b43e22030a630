import { defineConfig } from "vite";
import { maps } from "./scripts/maps-plugin.ts";

export default defineConfig({
  base: "./",
  plugins: [maps()],
  build: { outDir: "dist/web", assetsInlineLimit: 0, target: "es2022" },
  worker: { format: "es" },
});
