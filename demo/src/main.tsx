import { render } from 'preact';
import { App } from './App.tsx';
import { createBench } from './engine/bench.ts';
import { modeInAddress } from './modes/address.ts';
import { SAMPLES } from './sample/catalogue.ts';
import { createKeeper } from './storage/keeper.ts';
import './styles/index.css';
import { nextTask } from './time-slices.ts';
import { emptyDesk, forEachMode } from './workspace/desk.ts';

// Lets the drop zones take files, and stops a drop that misses them from replacing the page with the file.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());

async function start() {
  const keeper = await createKeeper();
  const benches = forEachMode((mode) => createBench(keeper.restored?.[mode] ?? emptyDesk(mode)));
  for (const { desk } of Object.values(benches)) {
    desk.subscribe(() => keeper.keep(forEachMode((mode) => benches[mode].desk.get())));
  }
  const opening = SAMPLES.find(({ mode }) => mode === modeInAddress());
  if (opening && !keeper.restored) void benches[opening.mode].showSample(opening);
  // Restoring large sets and drawing them are two pauses, which should not add up.
  await nextTask();
  render(<App benches={benches} keeper={keeper} />, document.getElementById('app') as HTMLElement);
}

void start();
