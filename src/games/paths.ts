/** Paths as people and their systems write them. */
import { normalize } from "../json/normalize.ts";

const LITTER = /^(\..*|__MACOSX|Thumbs\.db|ehthumbs\.db|desktop\.ini|Icon\r)$/is;

export function stepsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((step) => step !== "" && step !== ".");
}

/** Finishes "The file x.png is not used: ". Null for a path that stays inside its folder. */
export function whyOutside(written: string): string | null {
  const path = written.trim();
  if (/^([a-z]:|[\\/]|~[\\/])/i.test(path)) return "it is an absolute path";
  if (/^[a-z][a-z\d+.-]*:/i.test(path)) return "it is a URL, and a game fetches nothing";
  return stepsOf(path).includes("..") ? 'its ".." leads out of the game\'s folder' : null;
}

/** What a system or a version control leaves in a folder by itself. */
export function isLitter(path: string): boolean {
  return stepsOf(path).some((step) => LITTER.test(step));
}

/** Equal for two names that Windows or macOS would take for the same file. */
export function looseName(name: string): string {
  return normalize(normalize(name.trim(), "NFC").toUpperCase().toLowerCase(), "NFC");
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=[^\\/])\.[^.\\/]*$/, "");
}
