import { render } from 'preact';
import { App } from './App.tsx';
import { createEngine } from './engine/engine.ts';
import { modeInAddress } from './modes/address.ts';
import { SAMPLES } from './sample/catalogue.ts';
import { createAutosave } from './storage/autosave.ts';
import './styles/index.css';
import { nextTask } from './time-slices.ts';
import { emptyProject, forEachMode } from './workspace/project.ts';

// Lets the drop zones take files, and stops a drop that misses them from replacing the page with the file.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());

async function start() {
  const autosave = await createAutosave();
  const engines = forEachMode((mode) => createEngine(autosave.restored?.[mode] ?? emptyProject(mode)));
  for (const { project } of Object.values(engines)) {
    project.subscribe(() => autosave.keep(forEachMode((mode) => engines[mode].project.get())));
  }
  const opening = SAMPLES.find(({ mode }) => mode === modeInAddress());
  if (opening && !autosave.restored) void engines[opening.mode].showSample(opening);
  // Restoring large sets and drawing them are two pauses, which should not add up.
  await nextTask();
  render(<App engines={engines} autosave={autosave} />, document.getElementById('app') as HTMLElement);
}

void start();
