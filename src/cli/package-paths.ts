import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** This code runs from src/cli or from dist/cli, which lie equally deep. */
export const PACKAGE_FOLDER = join(fileURLToPath(import.meta.url), "..", "..", "..");
export const ROOMS_FOLDER = join(PACKAGE_FOLDER, "rooms");
export const SITE_FOLDER = join(PACKAGE_FOLDER, "dist", "web");

export const FROM_SOURCE = import.meta.url.endsWith(".ts");
