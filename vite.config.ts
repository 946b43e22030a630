import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { artList } from "./scripts/art-list-plugin.ts";
import { FAST_RULES } from "./scripts/fast-rules.ts";
import { maps } from "./scripts/maps-plugin.ts";
import { player } from "./scripts/player-plugin.ts";
import { ART_LIST_FILE } from "./src/export/art-list.ts";

const NIGHT_COLOR = "#050605";

const offline = VitePWA({
  // The game registers the worker itself, once nothing urgent is loading.
  injectRegister: false,
  manifest: {
    name: "Until Six",
    short_name: "Until Six",
    description: "Last until 6 AM on limited power, in a building that anyone can redraw.",
    display: "fullscreen",
    theme_color: NIGHT_COLOR,
    background_color: NIGHT_COLOR,
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,woff2,txt}", ART_LIST_FILE],
    // Pictures and sounds are kept a building at a time, and a map is the server's while it answers.
    importScripts: ["kept-art.js", "kept-maps.js"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    ignoreURLParametersMatching: [/./],
    // The game is one page. Every other address in its folder is someone else's.
    navigateFallback: null,
  },
});

/** index.html names this script by its real path, so that it also runs in a checkout opened from disk. */
const noStart: Plugin = {
  name: "no-start",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace("./assets/public/no-start.js", "/no-start.js"),
  },
};

export default defineConfig({
  base: "./",
  publicDir: "assets/public",
  plugins: [maps(), player(), artList(), noStart, offline],
  build: { outDir: "dist/web", assetsInlineLimit: 0, target: "es2022" },
  // Vite's scan for packages otherwise takes a .tsx file with a glob import for React, and gives up.
  // Each package that it missed then reloads the page when it is first used.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  worker: { format: "es", rolldownOptions: FAST_RULES },
});
