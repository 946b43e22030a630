/** The audio context and the player's volumes. Nothing here throws, with or without Web Audio. */
import { Howler } from "howler";
import type { Bus } from "./sound-names.ts";

/** Volumes run from 0 to 1. */
export interface Mix {
  master: number;
  effects: number;
  ambience: number;
  voice: number;
  mono: boolean;
  muted: boolean;
}

/** What keeps the game from being heard: the browser's output, or a file that has not come. */
type Fault = "output" | "files";

/** Browsers differ in which of these they accept. A gamepad connects at its first button press. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown", "gamepadconnected"];
const RESUME_RETRY_MS = 1000;

let mix: Mix = { master: 1, effects: 1, ambience: 1, voice: 1, mono: false, muted: false };
let graph: { context: AudioContext; effects: GainNode } | null = null;
let gestured = false;
let lastResumeMs = -Infinity;
const faults = new Set<Fault>();
const changeListeners = new Set<() => void>();
const failureListeners = new Set<() => void>();

export function setMix(next: Mix): void {
  mix = {
    ...next,
    master: toVolume(next.master),
    effects: toVolume(next.effects),
    ambience: toVolume(next.ambience),
    voice: toVolume(next.voice),
  };
  applyMix();
  announceChange();
}

/** The listeners stay for good, since iOS interrupts the context after a call or a tab switch. */
export function unlockAudioOnGesture(): void {
  for (const type of GESTURES) window.addEventListener(type, onGesture, { capture: true });
  document.addEventListener("visibilitychange", () => gestured && !document.hidden && resume());
}

/** A listener that arrives after a failure hears of it too. Returns a function that removes it. */
export function onAudioFailure(listener: () => void): () => void {
  failureListeners.add(listener);
  if (faults.size > 0) queueMicrotask(() => failureListeners.has(listener) && listener());
  return () => void failureListeners.delete(listener);
}

/** Where to play sounds made on the spot. Null while nothing can be heard, so ask for each one. */
export function effectsOutput(): { context: AudioContext; destination: AudioNode } | null {
  return graph && isAudible() ? { context: graph.context, destination: graph.effects } : null;
}

/** Creates the context on first use. False means that this browser has no Web Audio. */
export function openAudio(): boolean {
  if (graph) return true;
  try {
    graph = buildGraph();
    applyMix();
  } catch {
    reportFailure("output");
  }
  return graph !== null;
}

/** Whether a sound would be heard now. Howler would keep one that is not, and play it later. */
export function isAudible(): boolean {
  if (!gestured || !graph) return false;
  const running = graph.context.state === "running";
  // Howler tracks the state only when it resumes the context itself.
  Object.assign(Howler, { state: running ? "running" : "suspended" });
  // A gamepad's later presses send no event to resume on.
  if (!running && performance.now() - lastResumeMs > RESUME_RETRY_MS) resume();
  return running;
}

/** Sounds are being lost, to a fault or to something like a phone call. Either can pass. */
export function isSoundLost(): boolean {
  return faults.size > 0 || isInterrupted();
}

export function isInterrupted(): boolean {
  return graph?.context.state === "interrupted";
}

export function hasGestured(): boolean {
  return gestured;
}

export function busVolume(bus: Bus): number {
  return mix[bus];
}

export function isMono(): boolean {
  return mix.mono;
}

/** Calls back when the mix changes, the context starts or stops, or a file arrives. */
export function onAudioChange(listener: () => void): () => void {
  changeListeners.add(listener);
  return () => void changeListeners.delete(listener);
}

export function announceChange(): void {
  for (const listener of changeListeners) listener();
}

export function reportFailure(fault: Fault = "files"): void {
  const first = faults.size === 0;
  faults.add(fault);
  if (!first) return;
  for (const listener of failureListeners) listener();
  announceChange();
}

export function reportRecovery(fault: Fault): void {
  if (faults.delete(fault)) announceChange();
}

function onGesture(): void {
  const first = !gestured;
  gestured = true;
  if (openAudio()) resume();
  if (first) announceChange();
}

function resume(): void {
  if (!graph || graph.context.state === "running") return;
  lastResumeMs = performance.now();
  // It is refused for as long as an interruption lasts, which is no fault.
  graph.context.resume().catch(() => isInterrupted() || reportFailure("output"));
}

function onStateChange(): void {
  if (graph?.context.state === "running") faults.delete("output");
  announceChange();
}

function buildGraph(): { context: AudioContext; effects: GainNode } {
  // Howler's own unlocking replaces the context, and its suspending would silence the arcade.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  // Asking for the volume makes Howler create its context.
  Howler.volume();
  if (!Howler.usingWebAudio) throw new Error("This browser has no Web Audio.");
  const context = Howler.ctx;
  context.addEventListener("statechange", onStateChange);

  // Every sound has headroom, but several peaks may still land together.
  const limiter = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20 });
  Howler.masterGain.disconnect(context.destination);
  Howler.masterGain.connect(limiter).connect(context.destination);

  const effects = context.createGain();
  effects.connect(Howler.masterGain);
  return { context, effects };
}

function applyMix(): void {
  if (!graph) return;
  Howler.volume(mix.master);
  Howler.mute(mix.muted);
  graph.effects.gain.value = mix.effects;
  // The ring switch of an iPhone silences an ambient session. A playback session stops other
  // apps' music, so a muted game does not ask for one.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = mix.muted || mix.master === 0 ? "ambient" : "playback";
}

function toVolume(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}
