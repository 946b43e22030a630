import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { comfort } from "../../ui/player.ts";
import type { Picture } from "../../art/art-types.ts";
import { pictureUrl } from "../../art/built-in.ts";
import { manifest } from "../../art/current.ts";
import { changing } from "../../own/apply-art.ts";

const TWITCH_MS = 380;

function Patch({ picture, hidden }: { picture: Picture; hidden?: boolean }): JSX.Element {
  const { file, x, y, width, height } = picture;
  const href = pictureUrl(file);
  return <image {...{ href, x, y, width, height }} visibility={hidden ? "hidden" : "visible"} />;
}

/** The face behind the title screen, which twitches every few seconds. */
export function TitlePicture(): JSX.Element {
  const art = manifest.value.title;
  const [twitch, setTwitch] = useState(-1);
  const still = comfort.value.noFlashes || comfort.value.lessMotion;
  useEffect(() => {
    if (still || art.twitches.length === 0) return;
    const next = twitch < 0 ? Math.floor(Math.random() * art.twitches.length) : -1;
    const timer = setTimeout(
      () => setTwitch(next),
      twitch < 0 ? 2500 + Math.random() * 5000 : TWITCH_MS,
    );
    return () => clearTimeout(timer);
  }, [twitch, still, art]);
  return (
    <svg
      class="backdrop"
      viewBox="0 0 1280 720"
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden="true"
    >
      {!changing.value && <Patch picture={art.background} />}
      {!still &&
        !changing.value &&
        art.twitches.map((picture, index) => (
          <Patch key={picture.file} picture={picture} hidden={index !== twitch} />
        ))}
    </svg>
  );
}
