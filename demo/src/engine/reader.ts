// Reads files into one of a project's sets. Requests take turns, so that none is lost to a later one.
import { readSet } from 'convex-kernelized-sorting/files';
import { counted } from '../format.ts';
import { newFiles, pasted } from '../input/additions.ts';
import { printsOf } from '../input/prints.ts';
import { kindOf } from '../problem.ts';
import { wordRefusal } from '../refusals.ts';
import { clear, draft, type Loaded, load, restoreItems } from '../workspace/editing.ts';
import { labelOf, type Project, type Read, type Reading, type Slot } from '../workspace/project.ts';
import { createStore, type Store } from './store.ts';

export interface ReaderState {
  /** Present while reading. */
  fraction?: number;
  /** The way of reading that is being tried. */
  trying?: Reading;
  /** Why the last request changed nothing, or left the set unread. */
  refusal?: string;
}

export type Reader = ReturnType<typeof createReader>;

const PROGRESS_STEPS = 20;

type Source = Omit<Loaded, 'read'>;

export function createReader(project: Store<Project>, place: number) {
  const state = createStore<ReaderState>({});
  const slotNow = () => project.get().inputs.slots[place];
  const label = labelOf(project.get().inputs, place);
  const firstReading: Reading = project.get().inputs.mode === 'halves' ? { as: 'images' } : {};
  let controller = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();

  /** Resolves to the task's value, or to nothing if it failed or was stopped. */
  function inTurn<Value>(task: (signal: AbortSignal) => Promise<Value>, trying?: Reading) {
    const { signal } = controller;
    state.update(() => ({ fraction: 0, trying }));
    const turn: Promise<Value | undefined> = queue.then(async () => {
      let refusal: string | undefined;
      try {
        signal.throwIfAborted();
        return await task(signal);
      } catch (error) {
        refusal = wordRefusal(error);
        return undefined;
      } finally {
        const isLast = queue === turn;
        if (!signal.aborted) state.update((now) => ({ ...(!isLast && now), refusal: refusal ?? now.refusal }));
      }
    });
    queue = turn;
    return turn;
  }

  async function read({ files, reading }: Source, signal: AbortSignal): Promise<Read> {
    function onProgress(progress: { fraction: number }) {
      // Drawing the bar for every file would slow the reading of many small ones.
      const fraction = Math.floor(progress.fraction * PROGRESS_STEPS) / PROGRESS_STEPS;
      state.update((now) => (now.fraction === fraction ? now : { ...now, fraction }));
    }
    const result = await readSet(files, { ...reading, signal, onProgress });
    const prints = await printsOf(result.set, result.names.length);
    signal.throwIfAborted();
    return { ...result, prints };
  }

  /** A set that was read well stays as it is if this fails. */
  async function replace(source: Source, signal: AbortSignal, describe: (read: Read) => string) {
    const earlier = slotNow()?.read;
    try {
      const next = await read(source, signal);
      if (slotNow()?.read !== earlier) throw new Error(`${label} changed while this was read. Try it again.`);
      project.update(load(place, { ...source, read: next }, describe(next)));
    } catch (error) {
      if (!signal.aborted && !slotNow()?.read) project.update(load(place, source, `${label} could not be read.`));
      throw error;
    }
  }

  async function add({ files, reading }: Source, signal: AbortSignal) {
    const slot = slotNow();
    const earlier = slot?.read;
    const held = earlier ? slot.files : [];
    const added = await newFiles(files, held, signal);
    // An item that was removed comes back with its file.
    const given = new Set(files.filter((file) => !added.has(file)).map(({ name }) => name));
    project.update(restoreItems(place, (name) => given.has(name.slice(name.lastIndexOf('/') + 1))));
    if (earlier && added.size === 0) {
      if (slotNow() === slot) throw new Error(`${label} already has these files.`);
      return;
    }
    await replace({ files: [...held, ...added.values()], reading }, signal, (next) => {
      const [was, is] = [kindOf((earlier ?? next).set), kindOf(next.set)];
      if (was !== is) throw new Error(`${label} holds ${was}, and these files hold ${is}. Clear it first to use them.`);
      return `Added ${counted(added.size, 'file')} to ${label}.`;
    });
  }

  function stop() {
    controller.abort();
    controller = new AbortController();
    queue = Promise.resolve();
    state.update(() => ({}));
  }

  const readingNow = (slot: Slot | undefined) => (slot?.read ? slot.reading : firstReading);

  return {
    state,
    stop,
    addFiles: (files: File[] | Promise<File[]>) =>
      inTurn(async (signal) => add({ files: await files, reading: readingNow(slotNow()) }, signal)),
    addText: (text: string) =>
      inTurn(async (signal) => {
        await add(pasted(text, slotNow()), signal);
        if (project.get().drafts[place] === text) project.update(draft(place, ''));
      }),
    readAs: (reading: Reading) =>
      inTurn(
        (signal) => replace({ files: slotNow()?.files ?? [], reading }, signal, () => `Read ${label} in another way.`),
        reading,
      ),
    removeFile: (file: File) =>
      inTurn(async (signal) => {
        const slot = slotNow();
        if (!slot?.files.includes(file)) return;
        const files = slot.files.filter((other) => other !== file);
        if (files.length === 0) project.update(clear(place));
        else await replace({ files, reading: slot.reading }, signal, () => `Removed ${file.name} from ${label}.`);
      }),
    /** Reads a set without putting it on the project. */
    prepare: (pending: Promise<Source>) =>
      inTurn(async (signal): Promise<Loaded> => ({ ...(await pending), read: await read(await pending, signal) })),
  };
}
