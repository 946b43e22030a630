import { useEffect, useState } from "preact/hooks";
import type { Reel } from "./reel.ts";

const SPEEDS = [1, 2, 4, 16];
const FIRST_SPEED = 4;
/** A hidden tab or a slow frame must not skip part of the night. */
const LONGEST_FRAME_MS = 250;

/** A tape player's buttons. */
export interface Transport {
  seconds: number;
  playing: boolean;
  speed: number;
  toggle: () => void;
  nextSpeed: () => void;
  /** Plays on from there, if it is playing. */
  seek: (seconds: number) => void;
  /** Stops there, ready to play at the night's own pace. */
  study: (seconds: number) => void;
}

export function useTransport(reel: Reel): Transport {
  const [position, setPosition] = useState(reel.startSeconds);
  const [rolling, setRolling] = useState(false);
  const [speed, setSpeed] = useState(FIRST_SPEED);
  const atEnd = position >= reel.endSeconds;
  const playing = rolling && !atEnd;

  useEffect(() => {
    if (!playing) return;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function frame(nowMs): void {
      const passedMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS);
      lastMs = nowMs;
      setPosition((before) => before + (speed * passedMs) / 1000);
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  return {
    seconds: reel.clamp(position),
    playing,
    speed,
    toggle() {
      if (atEnd) setPosition(reel.startSeconds);
      setRolling(!playing);
    },
    nextSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
    seek(seconds) {
      setPosition(reel.clamp(seconds));
      setRolling(playing);
    },
    study(seconds) {
      setPosition(reel.clamp(seconds));
      setRolling(false);
      setSpeed(1);
    },
  };
}
