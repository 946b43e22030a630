import type { JSX } from "preact";
import { exportedGame } from "../../art/exported-game.ts";
import type { GameMap } from "../../building/game-map.ts";
import { creditsOf } from "../../building/own-art.ts";
import { isOwnGame } from "../../map/own-files.ts";
import { Page } from "../../ui/kit/menu.tsx";
import { toTitle } from "../flow.ts";
import { chosen } from "../shelf.ts";

const CREDITS = [
  ["Until Six", "By the Until Six contributors, under the MIT license."],
  [
    "A fan work",
    "Inspired by Scott Cawthon's Five Nights at Freddy's, and not affiliated with it or endorsed by its owners. It borrows a few names, as data in its maps. Its pictures, sounds and story are its own.",
  ],
  [
    "Pictures",
    "Sculpted in code, rendered with Blender's Cycles, and cleaned with Open Image Denoise.",
  ],
  [
    "Sound",
    "Synthesized in code, with the telephone's voice by eSpeak NG. The music box plays Bizet's Toreador Song, and the clock the Westminster Quarters.",
  ],
  [
    "Type",
    "VT323 by Peter Hull (SIL Open Font License), and Special Elite by Astigmatic (Apache License).",
  ],
  ["Built with", "PixiJS, howler.js, XState, Preact, Zod, CodeMirror and Vite."],
];

/** An exported game is its maker's, and says only what it is made with. */
const EXPORTED_CREDITS = [
  [
    "Made with Until Six",
    "An engine by the Until Six contributors, under the MIT license. The pictures and sounds that the maker did not bring are the engine's own.",
  ],
  ...CREDITS.filter(([heading]) => heading === "Type"),
  [
    "Built with",
    "PixiJS, howler.js, XState, Preact, Zod and fflate (MIT license), and Comlink (Apache License). The full text of each license is in licenses.md beside this page, or at the end of the page's source.",
  ],
];

function MakersCredits({ map }: { map: GameMap }): JSX.Element | null {
  const given = creditsOf(map);
  if (given.length === 0 && !(map.author && (exportedGame || isOwnGame(map)))) return null;
  return (
    <div>
      <h2>{map.name}</h2>
      {[...(map.author ? [`By ${map.author}.`] : []), ...given].map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}

export function Credits(): JSX.Element {
  const place = chosen.value;
  return (
    <Page title="Credits" class="prose" onBack={toTitle}>
      <div tabIndex={0} role="group" aria-label="Credits text">
        {place && <MakersCredits map={place.map} />}
        {(exportedGame ? EXPORTED_CREDITS : CREDITS).map(([heading, text]) => (
          <div key={heading}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </div>
        ))}
      </div>
    </Page>
  );
}
