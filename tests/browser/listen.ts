/** Ears for browser tests: analysers on `Howler.masterGain`, and a look into howler's voices. */
import type { Page } from "@playwright/test";

/** `left` and `right` are the RMS of each channel's loudest 20 ms or so. All run from 0 to 1. */
export interface Heard {
  left: number;
  right: number;
  peak: number;
}

/**
 * Listens while `action` runs, and for `seconds` of the audio clock after it. A context that is
 * missing or suspended is silent. After a first gesture, call `untilAudible` before this.
 */
export async function hear(
  page: Page,
  seconds: number,
  action?: () => Promise<unknown>,
): Promise<Heard> {
  const ears = await page.evaluateHandle(() => {
    const { ctx: context, masterGain } = (window as any).Howler;
    const heard = { left: 0, right: 0, peak: 0 };
    if (!context) return { heard };
    // A splitter alone would put a one-channel signal on the left only.
    const stereo = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    masterGain.connect(stereo).connect(splitter);
    const timers = (["left", "right"] as const).map((side, channel) => {
      // The longest window, so that a busy page misses nothing between two looks.
      const analyser = new AnalyserNode(context, { fftSize: 32_768 });
      const samples = new Float32Array(analyser.fftSize);
      splitter.connect(analyser, channel);
      return setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        for (let start = 0; start < samples.length; start += 1024) {
          const block = samples.subarray(start, start + 1024);
          heard[side] = Math.max(heard[side], Math.hypot(...block) / 32);
          heard.peak = Math.max(heard.peak, ...block.map(Math.abs));
        }
      }, 50);
    });
    return { heard, context, masterGain, stereo, timers };
  });
  await action?.();
  return ears.evaluate(async ({ heard, context, masterGain, stereo, timers }, forSeconds) => {
    if (!context) return heard;
    const until = context.currentTime + forSeconds;
    do await new Promise((resolve) => setTimeout(resolve, 60));
    while (context.state === "running" && context.currentTime < until);
    timers?.forEach(clearInterval);
    masterGain.disconnect(stereo);
    return heard;
  }, seconds);
}

/** Waits until the context runs and every file asked for so far is decoded. */
export async function untilAudible(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const { ctx, _howls } = (window as any).Howler;
    return ctx?.state === "running" && _howls.every((howl: any) => howl.state() === "loaded");
  });
}

/** Waits for a night's background banks, of which the rare sounds are the last. */
export async function untilEveryBank(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    (window as any).Howler._howls.some(
      (howl: any) => "rare-phone" in howl._sprite && howl.state() === "loaded",
    ),
  );
}

/** The names of the sounds that are playing, as in assets/sounds/sprites.json. */
export function playingSounds(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    (window as any).Howler._howls
      .flatMap((howl: any) => howl._sounds)
      .filter((sound: any) => !sound._paused)
      .map((sound: any) => sound._sprite),
  );
}

/** How many sounds howler is holding back to play later, which should always be none. */
export function queuedSounds(page: Page): Promise<number> {
  return page.evaluate(() =>
    (window as any).Howler._howls.reduce(
      (sum: number, howl: any) => sum + howl._queue.length + howl._onresume.length,
      0,
    ),
  );
}
