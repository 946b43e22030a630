import { type Draft, readDraft, writeDraft } from "../../save/drafts.ts";
import type { Store } from "../../save/store.ts";

/** `forked`: another tab had changed the draft, so this tab's text became a second one. */
export type Kept = "saved" | "forked" | "refused";

/** Saves one open map, and never over a text that it has not seen. */
export class DraftKeeper {
  id: string;
  /** What the store held when this tab last read or wrote it. */
  storedText: string | null;
  private readonly store: Store;
  private readonly newId: () => string;

  constructor(store: Store, newId: () => string, draft?: Pick<Draft, "id" | "text">) {
    this.store = store;
    this.newId = newId;
    this.id = draft?.id ?? newId();
    this.storedText = draft?.text ?? null;
  }

  save(draft: Omit<Draft, "id">): Kept {
    const theirs = readDraft(this.store, this.id)?.text;
    const forks = theirs !== undefined && theirs !== this.storedText && theirs !== draft.text;
    const id = forks ? this.newId() : this.id;
    try {
      writeDraft(this.store, { ...draft, id });
    } catch {
      return "refused";
    }
    this.id = id;
    this.storedText = draft.text;
    return forks ? "forked" : "saved";
  }
}
