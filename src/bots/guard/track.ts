import { mapped } from "../../core/mapped.ts";
import { NEVER_MS, TICK_MS, toMs } from "../../core/time.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { Cue } from "../../night/player-view.ts";
import type { Briefing } from "../briefing.ts";
import type { Roster } from "../roster.ts";
import type { WalkerThreat } from "../threats.ts";
import { Haunts } from "./haunts.ts";
import { firstOf, type PlaceSet, Places, spread } from "./places.ts";
import { Post } from "./post.ts";
import type { Ways } from "./ways.ts";

/** Every place where one walker may be, and from that what to fear at each entrance. */
export class Track {
  readonly threat: WalkerThreat;
  readonly haunts: Haunts;
  readonly posts: Post[];
  readonly quiet: boolean;
  /** As of its last sound or sighting. For a `quiet` one that has come near, as of now. */
  where: PlaceSet;
  /** Its cues that have yet to sink in. Until they do, an empty room proves nothing. */
  unheeded = 0;
  /** How many of its cues have sunk in. */
  sounds = 0;
  /** A `quiet` one has come near, and will make no more sound. */
  creeping = false;
  /** When there is next something to work out, if nothing is heard or seen. */
  dueMs = NEVER_MS;
  /** The least time between two of its steps. */
  gapMs = 0;
  /** It trusts that it has missed no sound. */
  readonly counts: boolean;
  /** The entrance that its last sound named. */
  lastDoor: Door | undefined;
  private readonly leastWaitMs: number;
  private readonly mostWaitMs: number;
  /** Where triggers can put it. */
  private readonly jumps: PlaceSet = 0;
  /** While it creeps: for each place, the soonest that it could step on from there. */
  private readonly leaveMs: number[];
  private chosen: Int32Array;
  private creptMs = 0;
  /** The entrances that it may stand at without waiting. It will be heard before it waits. */
  private idle: PlaceSet;
  /** Where a retreat or a lure may have put it, for the sound in that same tick. */
  private landing: PlaceSet = 0;
  private retreatMs = -1;
  private luredMs = -1;
  private seenMs = -1;

  constructor(briefing: Briefing, threat: WalkerThreat, counts: boolean) {
    const places = Places.of(briefing.building);
    this.threat = threat;
    this.counts = counts;
    this.quiet = threat.settings.tell === "quiet";
    this.haunts = Haunts.of(briefing.building, threat);
    this.posts = mapped(
      threat.entrances,
      (each) => new Post(each, places.outside(each.door), false),
    );
    this.leastWaitMs = briefing.leastWaitMs(threat.settings);
    this.mostWaitMs = briefing.mostWaitMs(threat.settings) + TICK_MS;
    this.where = this.haunts.starts & ~this.haunts.entrances;
    this.idle = this.haunts.starts & this.haunts.entrances;
    this.chosen = this.haunts.next;
    this.leaveMs = this.quiet ? Array<number>(places.count).fill(0) : [];
    for (const { who, to } of briefing.rumors.moves) {
      if (who === threat.id) this.jumps |= 1 << places.ofId(to);
    }
  }

  setPace(roster: Roster): void {
    const everyMs = roster.hurried(toMs(this.threat.settings.everySeconds));
    this.gapMs = Math.floor(this.threat.laughs ? everyMs / 2 : everyMs) - TICK_MS;
  }

  /** The cuts changed at some time since the last call. */
  setWays({ chosen }: Ways, nowMs: number): void {
    const { creptMs } = this;
    if (this.creeping) this.creep(nowMs);
    this.chosen = chosen;
    this.creptMs = creptMs;
    this.advance(nowMs);
  }

  hear(cue: Cue, nowMs: number): void {
    const { haunts } = this;
    const atMs = toMs(cue.t);
    this.sounds++;
    this.lastDoor = cue.door;
    if (atMs <= this.seenMs) return;
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      post.drop();
    }
    if (cue.kind === "retreat") {
      const from = haunts.matching(cue) & haunts.entrances;
      this.landing = spread(from, haunts.next) | haunts.homes;
      this.retreatMs = atMs;
      this.where = this.landing & ~haunts.entrances;
      this.creeping = false;
    } else {
      const matching = haunts.matching(cue);
      this.where = (this.counts && this.reachedBy(atMs) & matching) || matching;
      this.creeping = this.quiet && cue.distance === "near";
      for (let k = 0; k < this.posts.length; k++) {
        const post = this.posts[k];
        if (!(this.where & (1 << post.place))) continue;
        const grounds = this.where === 1 << post.place ? "sight" : "sound";
        post.raise(grounds, atMs + this.leastWaitMs, atMs + this.mostWaitMs);
      }
      const leaveMs = atMs === this.luredMs || this.where & this.jumps ? atMs : atMs + this.gapMs;
      for (let place = 0; place < this.leaveMs.length; place++) this.leaveMs[place] = leaveMs;
      this.creptMs = atMs;
    }
    this.idle = 0;
    this.advance(nowMs);
  }

  seenIn(place: number, nowMs: number): void {
    const bit = 1 << place;
    if (this.creeping) this.creep(nowMs);
    // It may have come here with a sound that was missed, or that has yet to sink in.
    const surprised = this.unheeded > 0 || !this.counts;
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      const untilMs = Math.min(surprised ? NEVER_MS : post.untilMs, nowMs + this.mostWaitMs);
      if (post.place !== place) post.drop();
      else post.raise("sight", post.fromMs === NEVER_MS ? nowMs : post.fromMs, untilMs);
    }
    if (this.quiet && surprised) {
      this.creeping = (bit & this.haunts.near) !== 0;
    }
    this.where = bit;
    this.seenMs = this.creptMs = nowMs;
    this.advance(nowMs);
  }

  notIn(place: number, nowMs: number): void {
    if (this.unheeded > 0 || !(this.where & (1 << place))) return;
    if (this.creeping) this.creep(nowMs);
    this.postAt(place)?.drop();
    // It may have walked on from there since it was last heard.
    if (!this.creeping) this.where |= this.haunts.unheard[place];
    this.where &= ~(1 << place);
    this.advance(nowMs);
  }

  /** It will hear the lure in the next tick. */
  lureTo(place: number, nowMs: number): void {
    const bit = 1 << place;
    this.luredMs = nowMs + TICK_MS;
    this.landing = bit;
    if (this.haunts.loud || !(this.creeping ? this.haunts.near & bit : this.haunts.far & bit))
      return;
    if (this.creeping && !(this.where & bit)) this.arrive(place, nowMs);
    this.where |= bit;
  }

  advance(nowMs: number): void {
    this.dueMs = this.creeping ? this.creep(nowMs) : NEVER_MS;
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      if (post.untilMs > nowMs) {
        this.dueMs = Math.min(this.dueMs, post.untilMs);
        continue;
      }
      post.drop();
      this.where &= ~(1 << post.place);
      this.idle |= 1 << post.place;
    }
  }

  private reachedBy(atMs: number): PlaceSet {
    const { next, unheard, entrances } = this.haunts;
    if (atMs === this.retreatMs) return this.landing | this.jumps;
    const from = spread(this.where | this.jumps, unheard);
    const stays = this.idle | this.jumps | (from & entrances);
    return spread(from & ~entrances, next) | stays | (atMs === this.luredMs ? this.landing : 0);
  }

  /** Adds the near places that it may have crept into. Returns when there may be more. */
  private creep(nowMs: number): number {
    const { near, entrances } = this.haunts;
    let nextMs = NEVER_MS;
    let open = 0;
    for (let left = this.where & ~entrances; left !== 0;) {
      const from = firstOf(left);
      const reach = this.chosen[from] & near;
      left &= left - 1;
      if (this.leaveMs[from] > nowMs) {
        if (reach !== 0) nextMs = Math.min(nextMs, this.leaveMs[from]);
        continue;
      }
      open |= reach;
      const fresh = reach & ~this.where;
      for (let each = fresh; each !== 0; each &= each - 1) {
        // With several ways in, the soonest may not be the first that is tried.
        const soleWay = (this.where & ~entrances) === 1 << from;
        this.arrive(firstOf(each), Math.max(soleWay ? this.leaveMs[from] : 0, this.creptMs));
      }
      this.where |= fresh;
      left |= fresh & ~entrances;
    }
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      if (open & (1 << post.place)) post.untilMs = NEVER_MS;
      else if (post.fromMs !== NEVER_MS)
        post.untilMs = Math.min(post.untilMs, nowMs + this.mostWaitMs);
    }
    this.creptMs = nowMs;
    return nextMs;
  }

  private arrive(place: number, atMs: number): void {
    this.leaveMs[place] = atMs + this.gapMs;
    this.postAt(place)?.raise("silence", atMs + this.leastWaitMs, NEVER_MS);
  }

  private postAt(place: number): Post | null {
    const { posts } = this;
    for (let i = 0; i < posts.length; i++) if (posts[i].place === place) return posts[i];
    return null;
  }
}
