/** Pictures in the forms: a file as it is, and what the game makes of it. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Picture } from "../../../art/art-types.ts";
import { pictureUrl } from "../../../art/built-in.ts";
import { SCREEN } from "../../../own/layout.ts";
import type { Bytes } from "../../../ui/file-store.ts";
import { blobOf } from "../../files/draft-files.ts";

export function useUrl(bytes: Bytes | undefined): string | undefined {
  const url = useMemo(() => bytes && URL.createObjectURL(blobOf(bytes)), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  return url;
}

export function percent(share: number): string {
  return `${100 * share}%`;
}

/** In its place on a screen `across` pixels wide. The last picture stays while the next is made. */
export function Still(props: { picture: Picture; across?: number }): JSX.Element {
  const { picture, across = SCREEN.width } = props;
  const last = useRef<string | undefined>(undefined);
  last.current = pictureUrl(picture.file) ?? last.current;
  const style = {
    left: percent(picture.x / across),
    top: percent(picture.y / SCREEN.height),
    width: percent(picture.width / across),
    height: percent(picture.height / SCREEN.height),
  };
  return <>{last.current && <img src={last.current} alt="" draggable={false} style={style} />}</>;
}
