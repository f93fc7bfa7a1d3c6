import { refusal } from './common/mention.js';
import type { Group, GroupOptions, GroupResult, ObjectSet } from './common/types.js';
import { readGroupConstraints } from './input/group-constraints.js';
import { readGroupOptions } from './input/options.js';
import { listPairs } from './protocol/pairs.js';
import { runJob } from './runtime/queue.js';
import { type KindName, kindNamed, readKind, viewSet } from './sets/object-set.js';

const KINDS: KindName[] = ['records', 'documents', 'images'];

/**
 * Finds the items of one set that stand for the same thing, in records, documents or images.
 *
 * The work runs off the calling thread, on a copy of the input taken before this function returns.
 * Bad input rejects with a `CksError`.
 */
export async function group(set: ObjectSet, options?: GroupOptions): Promise<GroupResult> {
  const { settings, constraints, controls } = readGroupOptions(options);
  const kind = readKind(set, 'set');
  if (!KINDS.includes(kind)) {
    const remedy = 'Pass records, documents or images. An embedding can be a cell of a record.';
    throw refusal('invalid-input', 'set', `is { ${kind} }, in which duplicates cannot be told. ${remedy}`);
  }
  const view = viewSet(set, 'set', { items: kindNamed(kind).mostItems, remedy: 'Split the set into smaller ones.' });
  const decided = readGroupConstraints(constraints, view.header.count);

  const found = await runJob({ task: 'group', set: view.copy(), options: { ...settings, ...decided } }, controls);

  return {
    groups: listGroups(found.groups, found.confidence),
    pairs: listPairs(found.pairs, found.chances),
    report: { evidence: found.evidence, warnings: found.warnings },
  };
}

/** In the order of their first items. */
function listGroups(numbers: Int32Array, confidences: Float32Array): Group[] {
  const groups = new Map<number, Group>();
  for (const [item, number] of numbers.entries()) {
    if (number < 0) continue;
    const found = groups.get(number) ?? { items: [], confidence: 1 };
    found.items.push(item);
    found.confidence = Math.min(found.confidence, confidences[item]);
    groups.set(number, found);
  }
  return [...groups.values()];
}
