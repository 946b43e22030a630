import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { comfort } from "../../ui/player.ts";
import { Screen } from "./art/screen.ts";

interface PictureProps {
  label: string;
  /** Called for each frame. */
  paint: (screen: Screen, elapsedMs: number) => void;
}

/** A canvas that fills its place and is painted on every frame. */
export function Picture(props: PictureProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const screen = new Screen(canvas, comfort.peek());
    const paint = (elapsedMs: number): void => {
      screen.comfort = comfort.peek();
      screen.nowMs += elapsedMs;
      latest.current.paint(screen, elapsedMs);
      screen.expose();
    };
    const fit = (): void => {
      screen.resize(canvas.clientWidth, canvas.clientHeight);
      paint(0);
    };
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function frame(nowMs) {
      request = requestAnimationFrame(frame);
      paint(nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
    });
    const sizes = new ResizeObserver(fit);
    sizes.observe(canvas);
    return () => {
      cancelAnimationFrame(request);
      sizes.disconnect();
    };
  }, []);

  return <canvas ref={element} class="arcade-picture" role="img" aria-label={props.label} />;
}
