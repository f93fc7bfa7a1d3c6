// Workspaces in IndexedDB. Each write is one transaction, so a failed one leaves the last good state.
import { type DBSchema, openDB } from 'idb';
import type { Workspace } from '../workspace/project.ts';
import { chunksOf, joinChunks, type Part, putTogether, takeApart } from './parts.ts';
import { FORMAT, storedForm, summarise } from './stored-form.ts';
import { upgradeSummary, upgradeWorkspace } from './upgrade.ts';

export interface Saved {
  id: string;
  format: string;
  version: number;
  savedAt: number;
  /** The names of its sets, and how many decisions it holds. */
  sets: string[];
  decisions: number;
  outline: unknown;
}

interface Schema extends DBSchema {
  workspaces: { key: string; value: Saved & { summary?: string } };
  chunks: { key: [workspace: string, part: string, position: number]; value: Part };
}

export type Database = Awaited<ReturnType<typeof openDatabase>>;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) as string;

/** An array sorts after every string and number. */
const keysUnder = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

export async function openDatabase() {
  const database = await openDB<Schema>('convex-kernelized-sorting', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('workspaces', { keyPath: 'id' });
      fresh.createObjectStore('chunks');
    },
  });
  const keys = new WeakMap<Part, string>();
  const keyOf = (part: Part) => keys.get(part) ?? (keys.set(part, newId()).get(part) as string);
  /** The parts that each workspace is known to have on disk. Only the tab that has claimed one writes to it. */
  const written = new Map<string, Set<string>>();

  function begin<Access extends IDBTransactionMode>(access: Access) {
    const transaction = database.transaction(['workspaces', 'chunks'], access);
    return {
      transaction,
      workspaces: transaction.objectStore('workspaces'),
      chunks: transaction.objectStore('chunks'),
    };
  }

  return {
    /** Latest first. */
    list: async (): Promise<Saved[]> =>
      (await database.getAll('workspaces'))
        .map((saved) => (saved.version === 1 ? { ...saved, ...upgradeSummary(saved.summary ?? '') } : saved))
        .sort((first, second) => second.savedAt - first.savedAt),

    async read(id: string): Promise<Workspace> {
      const { workspaces, chunks } = begin('readonly');
      const saved = await workspaces.get(id);
      if (saved?.format !== FORMAT.format || saved.version > FORMAT.version) {
        throw new Error('Another version of this page saved it. Close its other tabs and reload, to get the latest.');
      }
      const found = new Map<string, Part[]>();
      for await (const { key, value } of chunks.iterate(keysUnder(id))) {
        found.set(key[1], [...(found.get(key[1]) ?? []), value]);
      }
      const parts = new Map([...found].map(([key, list]) => [key, joinChunks(list)]));
      for (const [key, part] of parts) keys.set(part, key);
      written.set(id, new Set(parts.keys()));
      const workspace = putTogether(saved.outline, parts) as Workspace;
      return saved.version === 1 ? upgradeWorkspace(workspace) : workspace;
    },

    async write(id: string, workspace: Workspace): Promise<void> {
      const { outline, parts } = takeApart(storedForm(workspace), keyOf);
      const present = written.get(id) ?? new Set();
      const { transaction, workspaces, chunks } = begin('readwrite');
      async function putAll() {
        for (const [key, part] of parts) {
          let position = 0;
          if (!present.has(key)) for (const chunk of chunksOf(part)) await chunks.put(chunk, [id, key, position++]);
        }
        const last = [
          ...[...present].filter((key) => !parts.has(key)).map((key) => chunks.delete(keysUnder(id, key))),
          workspaces.put({ id, ...FORMAT, savedAt: Date.now(), ...summarise(workspace), outline }),
        ];
        // From here on, not even closing the page stops it.
        transaction.commit();
        await Promise.all(last);
      }
      const putting = putAll().catch((error) => {
        // A request that fails aborts the transaction itself, but one that is refused outright does not.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      await Promise.all([transaction.done, putting]);
      written.set(id, new Set(parts.keys()));
    },

    async remove(id: string): Promise<void> {
      const { transaction, workspaces, chunks } = begin('readwrite');
      await Promise.all([workspaces.delete(id), chunks.delete(keysUnder(id)), transaction.done]);
      written.delete(id);
    },
  };
}
