import type { JSX } from "preact";
import { Page } from "../../ui/kit/menu.tsx";
import { toTitle } from "../flow.ts";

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

export function Credits(): JSX.Element {
  return (
    <Page title="Credits" class="prose" onBack={toTitle}>
      <div tabIndex={0} role="group" aria-label="Credits text">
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
