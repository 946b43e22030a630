/** Where the pictures are. Only a bundler can run this, so the manifest itself is apart. */
import { exportedUrls } from "./exported-game.ts";
import { madePictures } from "./made.ts";

export { BUILT_IN } from "./baked.ts";

const URLS =
  import.meta.env.MODE === "player"
    ? exportedUrls("pictures/", "./")
    : import.meta.glob<string>("./**/*.webp", {
        base: "../../assets/pictures/",
        eager: true,
        query: "?url",
        import: "default",
      });

/** `file` is as a manifest gives it. */
export function pictureUrl(file: string): string | undefined {
  if (file.startsWith("own:")) return madePictures.value.get(file)?.url();
  return URLS[`./${file}`] ?? (/^[a-z]+:/.test(file) ? file : undefined);
}
