// Restores a tab's workspace, and saves it whenever it changes.
import { createStore } from '../engine/store.ts';
import { errorMessage } from '../format.ts';
import type { Workspace } from '../workspace/project.ts';
import { claim, isClaimed, tabWorkspace } from './claims.ts';
import { type Database, newId, openDatabase, type Saved } from './database.ts';
import { differsInSubstance, holdsAnyWork } from './stored-form.ts';

export interface SaveState {
  /** 'copy': the workspace is another tab's, and this one will save its own at the first change. */
  status: 'nothing' | 'copy' | 'saving' | 'saved' | 'full' | 'refused';
  /** The saved workspaces that are not this tab's. */
  others: Saved[];
  /** Of those, one that has the same sets as this tab's had when it was opened: a second tab saved it. */
  copy?: Saved;
  /** Whether the browser has declined to keep the page's storage for good. */
  mayBeCleared?: boolean;
  problem?: string;
}

/** The workspaces with the same sets as this one, fullest first. */
const copiesOf = ({ sets }: Saved, all: Saved[]) =>
  all
    .filter((other) => String(other.sets) === String(sets))
    .sort((first, second) => second.decisions - first.decisions);

export type Autosave = Awaited<ReturnType<typeof createAutosave>>;

export async function createAutosave() {
  const state = createStore<SaveState>({ status: 'nothing', others: [] });
  const report = (change: Partial<SaveState>) => state.update((now) => ({ ...now, ...change }));
  let database: Database | undefined;
  /** Present once this tab has a saved workspace to itself. */
  let id: string | undefined;
  let restored: Workspace | undefined;

  const opened = async () => (database ??= await openDatabase());

  async function listOthers() {
    report({ others: (await (await opened()).list()).filter((saved) => saved.id !== id) });
  }

  /** Unless it is asked, a browser may clear a site's storage after a week unused, or when it is short of space. */
  function askToKeep() {
    const asking = navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    void asking.then((granted) => report({ mayBeCleared: !granted }));
  }

  async function restore() {
    await listOthers();
    const { others } = state.get();
    // One key pressed in an old tab makes its copy the latest, so a new tab opens the fullest copy of the latest.
    const wanted = tabWorkspace.get() ?? (others[0] && copiesOf(others[0], others)[0]?.id);
    const own = others.find((saved) => saved.id === wanted);
    if (!wanted || !own) return;
    report({ copy: copiesOf(own, others).find((saved) => saved !== own) });
    const release = await claim(wanted);
    try {
      restored = await (await opened()).read(wanted);
    } catch (error) {
      release?.();
      return report({
        problem: `The saved workspace could not be opened, and is left as it is. ${errorMessage(error)}`,
      });
    }
    if (!release) return report({ status: 'copy' });
    id = wanted;
    tabWorkspace.set(id);
    report({ status: 'saved', others: others.filter((saved) => saved.id !== id) });
    askToKeep();
  }

  await restore().catch(() => report({ status: 'refused' }));

  let [latest, tried, safe] = [restored, restored, restored];
  let saving: Promise<void> | undefined;
  let forgotten = false;

  async function saveLatest() {
    while (latest && latest !== tried && !forgotten) {
      tried = latest;
      try {
        if (!id) {
          const fresh = newId();
          await claim(fresh);
          tabWorkspace.set(fresh);
          id = fresh;
          askToKeep();
        }
        await (database ?? (await opened())).write(id, tried);
        safe = tried;
        if (tried === latest) report({ status: 'saved' });
      } catch (error) {
        report({ status: (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'refused' });
      }
    }
  }

  const isAtRisk = () => latest && holdsAnyWork(latest) && (!safe || differsInSubstance(latest, safe));
  addEventListener('beforeunload', (event) => !forgotten && isAtRisk() && event.preventDefault());

  return {
    state,
    restored,
    /** Call with each new state. A glance at a sample, or at another tab's work, starts no saved workspace. */
    keep(workspace: Workspace) {
      const isSubstantial = !latest || differsInSubstance(workspace, latest);
      latest = workspace;
      const { status } = state.get();
      const hasFailed = status === 'full' || status === 'refused';
      const isFollowing = saving || (id && !hasFailed);
      if (!isFollowing && !(isSubstantial && (id || holdsAnyWork(workspace)))) return;
      if (!hasFailed && isSubstantial) report({ status: 'saving' });
      saving ??= saveLatest().finally(() => {
        saving = undefined;
      });
    },
    refresh: () => listOthers().catch(() => undefined),
    async open(other: string) {
      await saving;
      tabWorkspace.set(other);
      location.reload();
    },
    /** Deletes this tab's workspace, and starts the page afresh. */
    async forget() {
      forgotten = true;
      try {
        await saving;
        if (id) await database?.remove(id);
        tabWorkspace.set(newId());
        location.reload();
      } catch (error) {
        forgotten = false;
        report({ problem: `It could not be forgotten. ${errorMessage(error)}` });
      }
    },
    async forgetOther(other: string) {
      try {
        if (await isClaimed(other)) throw new Error('It is open in another tab. Forget it there.');
        await (await opened()).remove(other);
        report({ problem: undefined });
        await listOthers();
      } catch (error) {
        report({ problem: `It could not be forgotten. ${errorMessage(error)}` });
      }
    },
  };
}
