import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintSprite, type Sprite, SPRITE_DOTS } from "../art/sprite.ts";

/** A sprite as an ornament among DOM elements. CSS gives it its size. */
export function Decal({ sprite }: { sprite: Sprite }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, SPRITE_DOTS, SPRITE_DOTS);
    if (pen) paintSprite(pen, sprite);
  }, [sprite]);
  return (
    <canvas
      ref={canvas}
      class="decal"
      width={SPRITE_DOTS}
      height={SPRITE_DOTS}
      aria-hidden="true"
    />
  );
}
