import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { device } from "../../input/controls.ts";

interface Notice {
  text: string;
  kind: "news" | "trouble";
  topic?: string;
}

const SHOWN_MS: Record<Notice["kind"], number> = { news: 5000, trouble: 20_000 };

/** More would bury the screen under them. */
const MOST_SHOWN = 3;

/** Enough for all that one frame can bring, since a line that is dropped sooner is never read. */
const MOST_ANNOUNCED = 16;

const notices = signal<Notice[]>([]);
const announcements = signal<{ key: number; text: string }[]>([]);
let announced = 0;

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** For a gamepad, which cannot reach a notice's button. False if there was none. */
export function dismissTrouble(): boolean {
  const oldest = notices.value.find(({ kind }) => kind === "trouble");
  if (oldest) dismiss(oldest);
  return oldest !== undefined;
}

/** Takes down what was said on a topic, once it is no longer true. */
export function withdraw(topic: string): void {
  notices.value = notices.value.filter((notice) => notice.topic !== topic);
}

/** Shows a message over any screen for a while. */
export function notify(text: string, kind: Notice["kind"] = "news", topic?: string): void {
  const notice = { text, kind, topic };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice].slice(
    -MOST_SHOWN,
  );
  setTimeout(() => dismiss(notice), SHOWN_MS[kind]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notifyTrouble(error: unknown): void {
  notify(messageOf(error), "trouble");
}

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  announcements.value = [
    ...announcements.value.slice(1 - MOST_ANNOUNCED),
    { key: announced++, text },
  ];
}

export function Notices(): JSX.Element {
  return (
    <>
      <div class="notices">
        {notices.value.map((notice) => (
          <p
            key={notice.text}
            class={`notice ${notice.kind}`}
            role={notice.kind === "trouble" ? "alert" : "status"}
          >
            <span>{notice.text}</span>
            <button type="button" aria-label="Dismiss" onClick={() => dismiss(notice)}>
              {device.value === "gamepad" && notice.kind === "trouble" ? <kbd>B</kbd> : "×"}
            </button>
          </p>
        ))}
      </div>
      <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
        {announcements.value.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
}
