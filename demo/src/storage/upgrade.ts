// Opens what version 1 of the stored workspace holds.
import { chooseFor, type Reading } from '../input/reading.ts';
import { emptyProject, forEachMode, type Project, type Slot, type Workspace } from '../workspace/project.ts';
import { NONE_WAITING } from '../workspace/waiting.ts';

/** It had fewer modes, no waiting decisions, and one encoding and one sheet for all of a set's files. */
export const upgradeWorkspace = (stored: Partial<Workspace>): Workspace =>
  forEachMode((mode) => {
    const fresh = emptyProject(mode);
    const project = { ...fresh, ...upgradeParts(stored[mode] ?? {}) };
    const past = project.past.map((step) => ({ ...step, before: upgradeParts(step.before) }));
    // A result stays current with the settings that it was made with. The next sets get today's default.
    const settings = project.solution
      ? project.settings
      : { ...project.settings, dropDoubtful: fresh.settings.dropDoubtful };
    return { ...project, past, settings };
  });

function upgradeParts(parts: Partial<Project>): Partial<Project> {
  const { inputs } = parts;
  if (!inputs) return parts;
  const slots = inputs.slots.map((slot) => slot && upgradeSlot(slot));
  return { ...parts, waiting: NONE_WAITING, inputs: { ...inputs, slots } };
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
