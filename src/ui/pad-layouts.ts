/** The layouts that the player has set up. They belong to this browser, so they are not in the save. */
import * as z from "zod/mini";
import type { PadLayout } from "../input/pad-layout.ts";
import { browserStore } from "./browser-store.ts";

const KEY_PREFIX = "gamepad/";

const storedSchema = z.object({
  version: z.literal(1),
  layout: z.record(
    z.string(),
    z.union([
      z.object({ button: z.int() }),
      z.object({ axis: z.int(), value: z.number(), hat: z.boolean() }),
    ]),
  ),
});

const layouts = new Map<string, PadLayout | null>();

function read(padId: string): PadLayout | null {
  try {
    return storedSchema.parse(JSON.parse(browserStore.get(KEY_PREFIX + padId) ?? "")).layout;
  } catch {
    return null;
  }
}

/** Null for a pad that has not been set up. */
export function layoutOf(padId: string): PadLayout | null {
  if (!layouts.has(padId)) layouts.set(padId, read(padId));
  return layouts.get(padId) ?? null;
}

/** False if it could be kept only for this visit. */
export function keepLayout(padId: string, layout: PadLayout): boolean {
  layouts.set(padId, layout);
  try {
    browserStore.set(KEY_PREFIX + padId, JSON.stringify({ version: 1, layout }));
    return true;
  } catch {
    return false;
  }
}
