import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TARGETS } from "../../../own/sound/level.ts";
import { messageOf, notify } from "../../../ui/kit/notices.tsx";

const REFUSALS: Record<string, string> = {
  NotAllowedError: "this page is not allowed to use it. Allow it in the address bar",
  NotFoundError: "there is none",
  NotReadableError: "another program has it",
};

async function record(onRecorded: (sound: Blob) => void): Promise<MediaRecorder> {
  if (!navigator.mediaDevices) throw new Error("browsers offer it only on https and localhost");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const pieces: Blob[] = [];
  recorder.addEventListener("dataavailable", ({ data }) => pieces.push(data));
  recorder.addEventListener("stop", () => {
    for (const track of stream.getTracks()) track.stop();
    onRecorded(new Blob(pieces));
  });
  recorder.start();
  return recorder;
}

/** Leaving the form ends the recording, and keeps it. */
export function Recorder(props: { name: string; onFile: (file: File) => void }): JSX.Element {
  const [recorder, setRecorder] = useState<MediaRecorder | "asking" | null>(null);
  const [seconds, setSeconds] = useState(0);
  const [life] = useState(() => new AbortController());
  const running = recorder === "asking" ? null : recorder;

  useEffect(() => () => life.abort(), []);
  useEffect(() => {
    if (!running) return;
    const began = performance.now();
    const timer = setInterval(() => {
      const passed = Math.floor((performance.now() - began) / 1000);
      setSeconds(passed);
      if (passed >= TARGETS.call.mostSeconds) running.stop();
    }, 250);
    return () => clearInterval(timer);
  }, [running]);

  async function start(): Promise<void> {
    setRecorder("asking");
    setSeconds(0);
    try {
      const started = await record((sound) => {
        setRecorder(null);
        props.onFile(new File([sound], props.name));
      });
      if (life.signal.aborted) return started.stop();
      life.signal.addEventListener("abort", () => started.stop());
      setRecorder(started);
    } catch (error) {
      setRecorder(null);
      const cause = REFUSALS[(error as Error).name] ?? messageOf(error);
      notify(`The microphone cannot be used: ${cause}. You can choose a file instead.`, "trouble");
    }
  }

  return (
    <button
      type="button"
      class={running ? "error" : ""}
      onClick={() => (recorder ? running?.stop() : void start())}
    >
      {running ? `Stop (${seconds} s)` : "Record"}
    </button>
  );
}
