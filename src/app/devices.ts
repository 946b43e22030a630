/** Connects the player's options to the keyboard, the gamepads, the speakers and the screen. */
import { effect, signal } from "@preact/signals";
import { retryMissingBanks } from "../audio/banks.ts";
import { playMenuSound } from "../audio/menu-sounds.ts";
import {
  isSoundLost,
  onAudioChange,
  onAudioFailure,
  setMix,
  unlockAudioOnGesture,
} from "../audio/mixer.ts";
import { currentContext, device, handleEverywhere } from "../input/controls.ts";
import { listenToGamepads } from "../input/gamepad.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { learnKeyboardLayout } from "../input/labels.ts";
import { notify } from "../ui/kit/notices.tsx";
import { comfort, options, setOptions } from "../ui/player.ts";
import { watchOddPads } from "./odd-pads.ts";
import "../tool-ui/actions.ts";

export const soundFailed = signal(false);

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) {
    return notify("This browser has no full screen. Add the game to your home screen instead.");
  }
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  change.catch(() => notify("The browser allows full screen only after a key press or a click."));
}

function toggleMute(): void {
  setOptions({ muted: !options.value.muted });
  notify(options.value.muted ? "Sound off" : "Sound on");
}

function connectSound(): void {
  unlockAudioOnGesture();
  effect(() => setMix(options.value));
  onAudioChange(() => (soundFailed.value = isSoundLost()));
  onAudioFailure(() => notify("Sound is not available, so captions are on."));
  addEventListener("online", retryMissingBanks);
  const blip = (name: "move" | "choose") => (event: Event) => {
    const onControl = event.target instanceof Element && event.target.closest(".menu button");
    if (onControl && currentContext() === "menu") playMenuSound(name);
  };
  addEventListener("focusin", blip("move"));
  addEventListener("click", blip("choose"), { capture: true });
}

export function connectDevices(): void {
  const root = document.documentElement;
  if (matchMedia("(pointer: coarse)").matches) device.value = "touch";
  addEventListener(
    "pointerdown",
    ({ pointerType }) => (device.value = pointerType === "mouse" ? "pointer" : "touch"),
    { capture: true },
  );
  listenToKeyboard(() => options.value.keys);
  listenToGamepads(watchOddPads());
  learnKeyboardLayout();
  handleEverywhere("mute", toggleMute);
  handleEverywhere("full-screen", toggleFullScreen);
  connectSound();
  effect(() => {
    root.dataset.device = device.value;
    root.dataset.lessMotion = String(comfort.value.lessMotion);
    root.dataset.noFlashes = String(comfort.value.noFlashes);
  });
}
