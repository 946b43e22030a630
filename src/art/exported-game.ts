/** The one game that this page holds, if it is an export. On the site all of this compiles away. */
import { CONTENTS_ID, type Contents } from "./exported-contents.ts";
import type { GameFiles } from "./game-files.ts";

/** `env` is missing where Node runs this without a bundler. */
export const exportedGame: Contents | null =
  import.meta.env?.MODE === "player"
    ? (JSON.parse(document.getElementById(CONTENTS_ID)?.textContent ?? "") as Contents)
    : null;

/** The addresses of the files under `folder`, with `prefix` in that folder's place. */
export function exportedUrls(folder: string, prefix: string): Record<string, string> {
  const inside = Object.entries(exportedGame?.addresses ?? {}).filter(([name]) =>
    name.startsWith(folder),
  );
  return Object.fromEntries(inside.map(([name, url]) => [prefix + name.slice(folder.length), url]));
}

function unwrap(address: string): Promise<string> {
  const script: HTMLScriptElement & { file?: string } = document.createElement("script");
  return new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Error("the connection failed"));
    script.onload = () => (script.file ? resolve(script.file) : fail());
    script.onerror = fail;
    script.src = address;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** An address that can be fetched. A zip's files are wrapped in scripts, which give one. */
export function reach(address: string): Promise<string> | string {
  return exportedGame && address.endsWith(".js") ? unwrap(address) : address;
}

export function exportedFiles({ own, addresses }: Contents): GameFiles {
  const names = new Map(own);
  return {
    async read(path) {
      const name = names.get(path);
      if (name === undefined) throw new Error("there is no such file");
      const noAnswer = (): never => {
        throw new Error("the server does not answer");
      };
      const response = await fetch(await reach(addresses[name])).catch(noAnswer);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return response.blob().catch(noAnswer);
    },
  };
}

/** Why the game cannot fetch its files here, where that is so. */
export function whyStranded({ addresses }: Contents): string | null {
  const plain = Object.entries(addresses).some(
    ([name, address]) => name.startsWith("sounds/") && !/^data:|\.js$/.test(address),
  );
  if (!plain || location.protocol !== "file:") return null;
  return "This folder plays from a web host. To play from a disk, export the game as one HTML file.";
}
