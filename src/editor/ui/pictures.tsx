import type { JSX } from "preact";
import { faceUrl } from "../../art/current.ts";
import type { Look } from "../../core/vocabulary.ts";

export function Face({ look, id }: { look: Look; id?: string }): JSX.Element {
  return <img class="ed-face" src={faceUrl(look, id)} alt="" draggable={false} />;
}
