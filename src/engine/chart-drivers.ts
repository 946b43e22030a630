/** Two ways to run the same chart: a real actor for live play, and a table for bulk runs. */
import { type Actor, createActor, initialTransition, type SnapshotFrom, transition } from "xstate";
import { type ChartEvent, type Effect, EFFECTS } from "./chart-kit.ts";
import { type ChartKind, type NightChart, nightChart } from "./chart.ts";
import { type Panel, readPanel } from "./panel.ts";

export interface ChartDriver {
  readonly panel: Panel;
  /** Returns the effects that the chart asked for. */
  send(event: ChartEvent): readonly Effect[];
}

export class ActorDriver implements ChartDriver {
  panel: Panel;
  private readonly actor: Actor<NightChart>;
  private effects: Effect[] = [];
  private failure: Error | null = null;

  constructor(kind: ChartKind) {
    const actions = EFFECTS.map((effect) => [effect, () => this.effects.push(effect)]);
    this.actor = createActor(nightChart(kind).provide({ actions: Object.fromEntries(actions) }));
    this.actor.subscribe({
      error: (cause) => (this.failure = new Error("The night's statechart failed.", { cause })),
    });
    this.panel = readPanel(this.actor.start().getSnapshot().value);
  }

  send(event: ChartEvent): readonly Effect[] {
    this.effects = [];
    this.actor.send({ type: event });
    if (this.failure) throw this.failure;
    this.panel = readPanel(this.actor.getSnapshot().value);
    return this.effects;
  }
}

interface Row {
  snapshot: SnapshotFrom<NightChart>;
  panel: Panel;
  cells: Map<ChartEvent, Cell>;
}

interface Cell {
  next: Row;
  effects: readonly Effect[];
}

/** Asks the chart about each pair of state and event once, when it first comes up. */
class Table {
  readonly first: Row;
  private readonly chart: NightChart;
  private readonly rows = new Map<string, Row>();
  private readonly states = new Map<string, Panel["regions"][string]>();

  constructor(kind: ChartKind) {
    this.chart = nightChart(kind);
    this.first = this.rowOf(initialTransition(this.chart)[0]);
  }

  fill(row: Row, event: ChartEvent): Cell {
    const [snapshot, actions] = transition(this.chart, row.snapshot, { type: event });
    const cell = { next: this.rowOf(snapshot), effects: actions.map(({ type }) => type as Effect) };
    row.cells.set(event, cell);
    return cell;
  }

  /** Rows share the object for a region's state, so a tool sees at a glance that it has not changed. */
  private panelOf({ value }: SnapshotFrom<NightChart>): Panel {
    const { outcome, hour, powered, blackout, posture, regions } = readPanel(value);
    const shared = Object.entries(regions).map(([name, state]) => {
      const key = JSON.stringify(state);
      if (!this.states.has(key)) this.states.set(key, state);
      return [name, this.states.get(key)] as const;
    });
    return { outcome, hour, powered, blackout, posture, regions: Object.fromEntries(shared) };
  }

  private rowOf(snapshot: SnapshotFrom<NightChart>): Row {
    const key = JSON.stringify(snapshot.value);
    let row = this.rows.get(key);
    if (!row)
      this.rows.set(key, (row = { snapshot, panel: this.panelOf(snapshot), cells: new Map() }));
    return row;
  }
}

const tables = new Map<string, Table>();

export class TableDriver implements ChartDriver {
  panel: Panel;
  private readonly table: Table;
  private row: Row;

  constructor(kind: ChartKind) {
    const key = [kind.blackout, kind.endless, ...kind.tools.map(({ name }) => name)].join();
    let table = tables.get(key);
    if (!table) tables.set(key, (table = new Table(kind)));
    this.table = table;
    this.row = table.first;
    this.panel = this.row.panel;
  }

  send(event: ChartEvent): readonly Effect[] {
    const { next, effects } = this.row.cells.get(event) ?? this.table.fill(this.row, event);
    this.row = next;
    this.panel = next.panel;
    return effects;
  }
}
