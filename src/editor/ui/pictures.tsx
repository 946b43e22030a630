import type { JSX } from "preact";
import type { Look, Scene } from "../../core/vocabulary.ts";

const urls = Object.entries(
  import.meta.glob<string>(
    [
      "../../../assets/pictures/**/thumbnail.webp",
      "../../../assets/pictures/portraits/*face*.webp",
    ],
    { eager: true, import: "default", query: "?url" },
  ),
);

export function thumbnailUrl(scene: Scene): string | undefined {
  return urls.find(([file]) => file.endsWith(`/${scene}/thumbnail.webp`))?.[1];
}

export function faceUrl(look: Look): string | undefined {
  return urls.find(([file]) => file.includes(look))?.[1];
}

export function Face({ look }: { look: Look }): JSX.Element {
  return <img class="ed-face" src={faceUrl(look)} alt="" draggable={false} />;
}
