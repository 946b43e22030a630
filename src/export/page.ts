/** The page of an exported game. */
import { CONTENTS_ID, type Contents } from "../art/exported-contents.ts";
import type { GameMap } from "../building/game-map.ts";

export interface PageParts {
  map: GameMap;
  contents: Contents;
  style: string;
  icon: string;
  /** The code's address, or the code itself with the licenses that go with it. */
  script: { address: string } | { code: string; licenses: string };
}

/** It shows by itself after a while, unless the game has started and taken it away. */
const LATE_NOTE = `
#not-started { position: fixed; inset: auto 1em 20vh; text-align: center; animation: not-yet 15s }
@keyframes not-yet { from, to { visibility: hidden } }`;

function asText(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** HTML ends a script at `</script` wherever that stands, and `<!--` can keep it from ending. */
function asScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

function scriptTags(script: PageParts["script"]): string {
  if ("address" in script) return `<script src="${script.address}"></script>`;
  return `<script>${asScript(script.code)}</script>
    <template id="licenses"><pre>${asText(script.licenses)}</pre></template>`;
}

export function pageOf({ map, contents, style, icon, script }: PageParts): string {
  const json = JSON.stringify(contents).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="generator" content="Until Six" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="theme-color" content="#050605" />
    <meta name="color-scheme" content="dark" />
    <meta name="description" content="${asText(map.description ?? map.name)}" />
    <title>${asText(map.name)}</title>
    <link rel="icon" href="${icon}" />
    <style>${style}${LATE_NOTE}</style>
  </head>
  <body>
    <div id="game">
      <p class="loading">Loading</p>
      <p id="not-started">If this stays, the game could not load its code, or this browser is too old for it.</p>
      <noscript>This game needs JavaScript.</noscript>
    </div>
    <script type="application/json" id="${CONTENTS_ID}">${json}</script>
    ${scriptTags(script)}
  </body>
</html>
`;
}
