import type { JSX } from "preact";

export type ArcadeStart =
  | { kind: "menu" }
  | { kind: "chase" | "escape"; seed: number | undefined; debug: "manual" | "live" | null }
  | { kind: "maze"; file: File }
  | { kind: "story"; night: number };

export function Arcade(props: { start: ArcadeStart; onExit: () => void }): JSX.Element {
  return <button onClick={props.onExit}>Leave the cabinet</button>;
}
