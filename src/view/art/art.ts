/** The baked pictures and their manifests, as the bundler found them. */
import { type Art, completeArt } from "./complete-art.ts";

const FOLDER = "../../../assets/pictures/";

const manifests = import.meta.glob("../../../assets/pictures/*.json", {
  eager: true,
  import: "default",
});

const urls = import.meta.glob<string>("../../../assets/pictures/**/*.webp", {
  eager: true,
  query: "?url",
  import: "default",
});

export const ART: Art = completeArt({
  office: manifests[`${FOLDER}office.json`],
  rooms: manifests[`${FOLDER}scenes.json`],
  portraits: manifests[`${FOLDER}portraits.json`],
});

/** `file` is as a manifest names it. */
export function pictureUrl(file: string): string | undefined {
  return urls[FOLDER + file];
}
