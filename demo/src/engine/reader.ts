// Reads files into one of a project's sets. Requests take turns, so that none is lost to a later one.
import { readList, readSet } from 'convex-kernelized-sorting/files';
import { counted } from '../format.ts';
import { type Addition, newFiles } from '../input/additions.ts';
import { type PasteShape, pasted } from '../input/pasted.ts';
import { printsOf } from '../input/prints.ts';
import { encodingsOf, forgetEncodings, type Reading, readOptions, renameColumns } from '../input/reading.ts';
import { findUpdates, withUpdates } from '../input/updates.ts';
import { kindOf } from '../problem.ts';
import { wordRefusal } from '../refusals.ts';
import { clear, draft, type Loaded, load, restoreItems } from '../workspace/editing.ts';
import { asOneStep } from '../workspace/history.ts';
import { labelOf, type Mode, type Project, type Read, type Slot } from '../workspace/project.ts';
import { readAlike, type Source } from './read-alike.ts';
import { createStore, type Store } from './store.ts';

export interface ReaderState {
  /** Present while reading. */
  fraction?: number;
  /** The way of reading that is being tried. */
  trying?: Reading;
  /** Present while the user is asked whether new files take the place of older ones. */
  offer?: { question: string; answer: (replaces: boolean) => void };
  /** Why the last request changed nothing, or left the set unread. */
  refusal?: string;
}

export type Reader = ReturnType<typeof createReader>;

const PROGRESS_STEPS = 20;

const FIRST_READINGS: Partial<Record<Mode, Reading>> = { halves: { as: 'images' }, sentences: { as: 'documents' } };

export function createReader(project: Store<Project>, place: number) {
  const state = createStore<ReaderState>({});
  const slotNow = () => project.get().inputs.slots[place];
  const label = labelOf(project.get().inputs, place);
  const firstReading = FIRST_READINGS[project.get().inputs.mode] ?? {};
  const readFiles = project.get().inputs.mode === 'duplicates' ? readList : readSet;
  let controller = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();

  /** Resolves to the task's value, or to nothing if it failed or was stopped. */
  function inTurn<Value>(task: (signal: AbortSignal) => Promise<Value>, trying?: Reading) {
    const { signal } = controller;
    state.update(({ offer }) => ({ fraction: 0, trying, offer }));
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
    const result = await readFiles(files, { ...readOptions(reading), signal, onProgress });
    const prints = await printsOf(result.set, result.names.length);
    signal.throwIfAborted();
    return { ...result, prints };
  }

  /** A set that was read well stays as it is if this fails, unless there is a notice for going on `regardless`. */
  async function replace(source: Source, signal: AbortSignal, describe: (read: Read) => string, regardless?: string) {
    const earlier = slotNow()?.read;
    try {
      const { own, other } = await readAlike(
        source,
        (each) => read(each, signal),
        () => project.get().inputs,
        place,
      );
      if (slotNow()?.read !== earlier) throw new Error(`${label} changed while this was read. Try it again.`);
      const loading = load(place, { ...source, read: own }, describe(own));
      project.update(other ? asOneStep(load(1 - place, other, ''), loading) : loading);
    } catch (error) {
      const goesOn = !slotNow()?.read || (regardless && slotNow()?.read === earlier);
      if (!signal.aborted && goesOn) project.update(load(place, source, regardless ?? `${label} could not be read.`));
      throw error;
    }
  }

  function ask(question: string, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
      function answer(replaces: boolean) {
        state.update((now) => ({ ...now, offer: undefined }));
        resolve(replaces);
      }
      state.update((now) => ({ ...now, offer: { question, answer } }));
    });
  }

  async function add({ files, reading }: Source, signal: AbortSignal) {
    const slot = slotNow();
    const earlier = slot?.read;
    const held = earlier ? slot.files : [];
    const added = await newFiles(files, held, signal);
    // An item that was removed comes back with its file.
    const fresh = new Set(added.map(({ given }) => given));
    const repeated = new Set(files.filter((file) => !fresh.has(file)).map(({ name }) => name));
    project.update(restoreItems(place, (name) => repeated.has(name.slice(name.lastIndexOf('/') + 1))));
    if (earlier && added.length === 0) {
      if (slotNow() === slot) throw new Error(`${label} already has these files.`);
      return;
    }
    const readAlone = (file: File) => read({ files: [file], reading }, signal).catch(() => undefined);
    const updates = earlier ? await findUpdates(slot, added, readAlone) : new Map<File, Addition>();
    const outdated = [...updates.keys()];
    const named = outdated.length === 1 ? outdated[0]?.name : counted(outdated.length, 'file');
    if (updates.size > 0 && (await ask(`This looks like a new version of ${named}.`, signal))) {
      const notice = `Replaced ${named} in ${label}.`;
      const source = { files: withUpdates(held, added, updates), reading: forgetEncodings(reading, outdated) };
      return replace(source, signal, () => notice, notice);
    }
    await replace({ files: [...held, ...added.map(({ kept }) => kept)], reading }, signal, (next) => {
      const [was, is] = [kindOf((earlier ?? next).set), kindOf(next.set)];
      // A table is records or not by what it is matched with, which may have changed.
      const keepsTables = earlier?.columns && next.tables?.length === held.length + added.length;
      if (was !== is && !keepsTables)
        throw new Error(`${label} holds ${was}, and these files hold ${is}. Clear it first to use them.`);
      return describeAddition(added, next, label);
    });
  }

  async function readAs(wanted: Reading, signal: AbortSignal) {
    const { files = [], reading = {}, read: earlier } = slotNow() ?? {};
    const headings = earlier?.tables?.[0]?.headings;
    let next = wanted;
    if (headings && (wanted.columns || wanted.idColumn) && encodingsOf(wanted) !== encodingsOf(reading)) {
      const { tables } = await read({ files, reading: { ...wanted, columns: undefined, idColumn: undefined } }, signal);
      next = renameColumns(
        wanted,
        headings,
        tables?.find(({ name }) => name === earlier.tables?.[0]?.name)?.headings ?? [],
      );
    }
    await replace({ files, reading: next }, signal, () => `Read ${label} in another way.`);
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
    addText: (text: string, shape: PasteShape) =>
      inTurn(async (signal) => {
        await add(pasted(text, shape, slotNow()), signal);
        if (project.get().drafts[place] === text) project.update(draft(place, ''));
      }),
    readAs: (reading: Reading) => inTurn((signal) => readAs(reading, signal), reading),
    removeFile: (file: File) =>
      inTurn(async (signal) => {
        const slot = slotNow();
        if (!slot?.files.includes(file)) return;
        const files = slot.files.filter((other) => other !== file);
        const notice = `Removed ${file.name} from ${label}.`;
        if (files.length === 0) project.update(clear(place));
        else await replace({ files, reading: forgetEncodings(slot.reading, [file]) }, signal, () => notice, notice);
      }),
    /** Reads a set without putting it on the project. */
    prepare: (pending: Promise<Source>) =>
      inTurn(async (signal): Promise<Loaded> => ({ ...(await pending), read: await read(await pending, signal) })),
  };
}

function describeAddition(added: Addition[], { skipped }: Read, label: string): string {
  const unread = new Set(skipped.map(({ name }) => name));
  const isUnread = (path: string): boolean =>
    unread.has(path) || (path.includes('/') && isUnread(path.replace(/^[^/]*\//, '')));
  const leftOut = added.filter(({ kept }) => isUnread(kept.name)).length;
  if (leftOut === added.length) return `Added nothing to ${label}: ${counted(leftOut, 'file')} left out.`;
  return `Added ${counted(added.length - leftOut, 'file')} to ${label}${leftOut > 0 ? `, and left out ${leftOut}` : ''}.`;
}
