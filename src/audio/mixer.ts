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

/** Browsers differ in which of these they accept. A gamepad connects at its first button press. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown", "gamepadconnected"];
const RESUME_RETRY_MS = 1000;

let mix: Mix = { master: 1, effects: 1, ambience: 1, voice: 1, mono: false, muted: false };
let graph: { context: AudioContext; effects: GainNode } | null = null;
let gestured = false;
let failed = false;
let lastResumeMs = -Infinity;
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
}

/** A listener that arrives after a failure hears of it too. Returns a function that removes it. */
export function onAudioFailure(listener: () => void): () => void {
  failureListeners.add(listener);
  if (failed) queueMicrotask(() => failureListeners.has(listener) && listener());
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
    reportFailure();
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

export function reportFailure(): void {
  if (failed) return;
  failed = true;
  for (const listener of failureListeners) listener();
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
  graph.context.resume().catch(reportFailure);
}

function buildGraph(): { context: AudioContext; effects: GainNode } {
  // Howler's own unlocking replaces the context, and its suspending would silence the arcade.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  // Asking for the volume makes Howler create its context.
  Howler.volume();
  if (!Howler.usingWebAudio) throw new Error("This browser has no Web Audio.");
  const context = Howler.ctx;
  context.addEventListener("statechange", announceChange);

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
}

function toVolume(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}
