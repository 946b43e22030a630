/**
 * The calls that go to every tool after each command. They take three tools at a time, since V8
 * inlines a call only where it has met four classes or fewer.
 */
import type { AnyToolInUse } from "./tool.ts";

/** Returns the bars of power that they draw together. */
export function followAll(tools: readonly AnyToolInUse[]): number {
  let bars = 0;
  for (let i = 0; i < tools.length; i++) {
    tools[i].follow();
    bars += tools[i].bars;
    if (++i === tools.length) break;
    tools[i].follow();
    bars += tools[i].bars;
    if (++i === tools.length) break;
    tools[i].follow();
    bars += tools[i].bars;
  }
  return bars;
}

export function showAll(tools: readonly AnyToolInUse[], view: object): void {
  for (let i = 0; i < tools.length; i++) {
    tools[i].show(view);
    if (++i === tools.length) break;
    tools[i].show(view);
    if (++i === tools.length) break;
    tools[i].show(view);
  }
}
