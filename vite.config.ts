import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { outDir: "dist/web", assetsInlineLimit: 0, target: "es2022" },
  worker: { format: "es" },
});
