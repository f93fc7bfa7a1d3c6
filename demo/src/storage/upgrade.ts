// Opens what version 1 of the stored workspace holds.
import { chooseFor, type Reading } from '../input/reading.ts';
import type { Settings } from '../run/settings.ts';
import { emptyProject, forEachMode, type Project, type Slot, type Workspace } from '../workspace/project.ts';

/** It had fewer modes, no waiting decisions, and one encoding and one sheet for all of a set's files. */
export const upgradeWorkspace = (stored: Partial<Workspace>): Workspace =>
  forEachMode((mode) => {
    const fresh = emptyProject(mode);
    const project = { ...fresh, ...upgradeParts(stored[mode] ?? {}, fresh) };
    return { ...project, past: project.past.map((step) => ({ ...step, before: upgradeParts(step.before, fresh) })) };
  });

function upgradeParts(parts: Partial<Project>, fresh: Project): Partial<Project> {
  const { inputs, settings, solution } = parts;
  // To pair as many as possible was then the default, not a choice. A result stays as it is until it is solved again.
  const today = (old: Settings) => ({ ...old, dropDoubtful: old.dropDoubtful || fresh.settings.dropDoubtful });
  return {
    ...parts,
    ...(inputs && {
      waiting: fresh.waiting,
      inputs: { ...inputs, slots: inputs.slots.map((slot) => slot && upgradeSlot(slot)) },
    }),
    ...(settings && { settings: today(settings) }),
    ...(solution && { solution: { ...solution, settings: today(solution.settings) } }),
  };
}

function upgradeSlot(slot: Slot): Slot {
  const { encoding, sheet, ...reading } = slot.reading as Reading & { encoding?: string; sheet?: string };
  const names = encoding || sheet ? slot.files.map(({ name }) => name) : [];
  return { ...slot, reading: chooseFor(reading, names, { encoding, sheet }) };
}

/** Its summary was one text, such as "a.csv, b.csv, 1,200 decisions". */
export function upgradeSummary(summary: string) {
  const sets = summary.split(', ');
  return { decisions: Number(sets.pop()?.replace(/\D/g, '')), sets };
}
