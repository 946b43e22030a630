/** The drafts' pictures and sounds, in IndexedDB. A key is made from the content, so drafts can share one. */
import { type IDBPDatabase, openDB } from "idb";
import { crc32 } from "../games/crc.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

const [DATABASE, TABLE] = ["until-six", "files"] as const;

/** Bytes and not blobs, which Safari's private windows refuse. */
type Database = IDBPDatabase<{ files: { key: string; value: Bytes } }>;

let opening: Promise<Database> | null = null;
/** What the browser would not store still plays until the page is closed. */
const refused = new Map<string, Bytes>();

async function database(): Promise<Database> {
  const forget = (): void => void (opening = null);
  opening ??= openDB(DATABASE, 1, {
    upgrade: (made) => void made.createObjectStore(TABLE),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export function keyOf(bytes: Uint8Array): string {
  return `${crc32(bytes).toString(16).padStart(8, "0")}-${bytes.length}`;
}

/** In bytes. */
export function sizeIn(key: string): number {
  return Number(key.split("-")[1]) || 0;
}

/** Rejects with a cause that finishes "The file x.png is not used: ". */
export async function readStored(key: string): Promise<Bytes> {
  const fromStore = async (): Promise<Bytes | undefined> => (await database()).get(TABLE, key);
  const bytes =
    refused.get(key) ??
    (await fromStore().catch(() => {
      throw new Error("this browser's storage is switched off");
    }));
  if (!bytes) throw new Error("this browser no longer has it");
  if (keyOf(bytes) !== key) throw new Error("this browser's copy of it is damaged");
  return bytes;
}

/** Stores those that are not there yet. False if storage is full or refused. */
export async function store(files: ReadonlyMap<string, Bytes>): Promise<boolean> {
  try {
    const change = (await database()).transaction(TABLE, "readwrite");
    const putLacking = async (): Promise<unknown> => {
      const known = new Set(await change.store.getAllKeys());
      const lacking = [...files].filter(([key]) => !known.has(key));
      return Promise.all(lacking.map(([key, bytes]) => change.store.put(bytes, key)));
    };
    await Promise.all([putLacking(), change.done]);
    for (const key of files.keys()) refused.delete(key);
    return true;
  } catch {
    for (const [key, bytes] of files) refused.set(key, bytes);
    return false;
  }
}

/** `users` is asked while no other tab can write. If it throws, nothing is freed. */
export async function freeUnused(users: () => (key: string) => boolean): Promise<void> {
  try {
    const change = (await database()).transaction(TABLE, "readwrite");
    const free = async (): Promise<unknown> => {
      const keys = await change.store.getAllKeys();
      const isUsed = users();
      return Promise.all(keys.filter((key) => !isUsed(key)).map((key) => change.store.delete(key)));
    };
    await Promise.all([free(), change.done]);
  } catch {
    // They are freed the next time.
  }
}
