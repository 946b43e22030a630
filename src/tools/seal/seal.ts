import * as z from "zod/mini";
import type { Building } from "../../building/building.ts";
import type { GameMap } from "../../building/game-map.ts";
import { linkName } from "../../building/wording.ts";
import { mapped } from "../../core/mapped.ts";
import { NEVER_MS, toMs } from "../../core/time.ts";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { count, roomReference, seconds, type Settings } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type Timer, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { NONE } from "../../graph/graph.ts";

const fields = {
  atOnce: count(1, [1, 8], "How many links can be sealed together. One more opens the oldest."),
  seconds: seconds(1, "Seconds that a seal takes to shut. Lowering the monitor cancels it."),
  bars: count(1, [0, 10], "Bars of power that each sealed link uses."),
};
export type SealSettings = Settings<typeof fields>;

const commands = { seal: { from: roomReference, to: roomReference, shut: z.boolean() } };
type SealCommand = CommandsIn<typeof commands>;

type Ends = [from: string, to: string];

export interface SealView {
  /** The oldest first, each as the map writes it. */
  sealed?: Ends[];
  /** The one that is on its way down. */
  sealing?: Ends | null;
}

const sealables = new WeakMap<Building, Map<number, number>>();

/** For each sealable link's key, its place in the map's list. */
function sealableIn(building: Building): Map<number, number> {
  let links = sealables.get(building);
  if (links) return links;
  links = new Map();
  for (const [index, { from, to, sealable }] of building.map.links.entries()) {
    if (sealable) links.set(building.linkKey(building.room(from), building.room(to)), index);
  }
  sealables.set(building, links);
  return links;
}

/** A seal's uses and events name a link by its place in the map's list. */
function sealName(map: GameMap, on: string): string {
  const { from, to } = map.links[Number(on)];
  return linkName(map, from, to);
}

class Seal implements ToolInUse<SealCommand, SealView>, Timer {
  bars = 0;
  readonly timer = this;
  /** When the seal that is on its way down shuts. */
  idleUntilMs = NEVER_MS;
  private readonly world: World;
  private readonly settings: SealSettings;
  private readonly sealable: Map<number, number>;
  private readonly sealed: number[] = [];
  /** The last view's list, while it is still true. */
  private shown: Ends[] | null = null;
  private sealing = NONE;

  constructor(world: World, settings: SealSettings) {
    this.world = world;
    this.settings = settings;
    this.sealable = sealableIn(world.building);
  }

  eventFor(command: SealCommand): ToolEvent | null {
    return this.sealable.has(this.linkOf(command)) ? "seal.set" : null;
  }

  obey(command: SealCommand): void {
    const link = this.linkOf(command);
    if (!command.shut) {
      if (link === this.sealing) this.cancel();
      if (this.sealed.includes(link)) this.open(link);
    } else if (link !== this.sealing && !this.sealed.includes(link)) {
      this.sealing = link;
      this.idleUntilMs = this.world.nowMs + toMs(this.settings.seconds);
    }
  }

  follow(): void {
    const { posture, powered } = this.world.panel;
    if (posture !== "monitor") this.cancel();
    if (!powered) while (this.sealed.length > 0) this.open(this.sealed[0]);
    this.bars = this.sealed.length * this.settings.bars;
  }

  tick(): void {
    const { world, sealed, sealing } = this;
    if (sealed.length >= this.settings.atOnce) this.open(sealed[0]);
    sealed.push(sealing);
    this.shown = null;
    world.cuts.cut(sealing);
    this.cancel();
    world.news = true;
    if (world.listener) {
      world.report({ type: "tool", tool: "seal", did: "shut", on: this.nameOf(sealing) });
    }
    world.refresh();
  }

  show(view: SealView): void {
    if (view.sealed !== this.shown) view.sealed = this.shown = this.sealedEnds();
    view.sealing = this.sealing === NONE ? null : this.endsOf(this.sealing);
  }

  uses(): string[] {
    return this.sealed.map((link) => this.nameOf(link));
  }

  state(): unknown {
    const used = this.sealed.length > 0 || this.sealing !== NONE;
    return used ? [this.sealed, this.sealing, this.idleUntilMs] : undefined;
  }

  private linkOf({ from, to }: SealCommand): number {
    const { building } = this.world;
    const a = building.room(from);
    const b = building.room(to);
    return a === NONE || b === NONE ? NONE : building.linkKey(a, b);
  }

  private nameOf(link: number): string {
    return String(this.sealable.get(link));
  }

  private sealedEnds(): Ends[] {
    return mapped(this.sealed, (link) => this.endsOf(link));
  }

  private endsOf(link: number): Ends {
    const { from, to } = this.world.building.map.links[this.sealable.get(link) as number];
    return [from, to];
  }

  private cancel(): void {
    this.sealing = NONE;
    this.idleUntilMs = NEVER_MS;
  }

  private open(link: number): void {
    this.sealed.splice(this.sealed.indexOf(link), 1);
    this.shown = null;
    this.world.cuts.mend(link);
  }
}

export const seal = defineTool({
  name: "seal",
  description:
    'From the monitor, shuts a "sealable" link anywhere in the building. Every search goes round it.',
  usual: false,
  fields,
  commands,
  chart: { region: { on: { "seal.set": allow(["monitor"]) } } },
  equip: (world, settings): ToolInUse<SealCommand, SealView> => new Seal(world, settings),
  commandInWords: (map, { from, to, shut }) =>
    `${shut ? "seal" : "unseal"} ${linkName(map, from, to)}`,
  eventInWords: (map, _, on) => `The shutter closes on ${sealName(map, on)}`,
  drainInWords: (map) => ({
    use: "a way sealed",
    tip: "a seal uses power for as long as it is shut. Open it once they have gone round.",
    bars: (map.tools.seal as SealSettings).bars,
  }),
});
