import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import { creditsOf } from "../../building/own-art.ts";
import { isOwnGame } from "../../own/wear.ts";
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

function MakersCredits({ map }: { map: GameMap }): JSX.Element | null {
  const given = creditsOf(map);
  if (given.length === 0 && !(map.author && isOwnGame(map))) return null;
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
        {CREDITS.map(([heading, text]) => (
          <div key={heading}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </div>
        ))}
      </div>
    </Page>
  );
}
