// What each method of `match` asks of the sets. A size, a kind or a setting that it cannot honour is refused.
import type { CksError } from '../common/error.js';
import { LIMITS } from '../common/limits.js';
import { mention, refusal } from '../common/mention.js';
import type { Method } from '../protocol/messages.js';
import type { Capacity, SetView } from '../sets/kind.js';
import { type KindName, kindNamed, readKind, type SetSnapshot, viewSet } from '../sets/object-set.js';

type View = SetView<SetSnapshot>;

export function viewSides(a: unknown, b: unknown, method: Method): { a: View; b: View } {
  const capacity = capacityOf(method, readKind(a, 'a'), readKind(b, 'b'));
  const viewSide = (given: unknown, name: string) => {
    const set = viewSet(given, name, capacity);
    if (method === 'length') checkForLength(set.header, name);
    if (method === 'manifold') checkForManifold(set.header, name);
    return set;
  };
  return { a: viewSide(a, 'a'), b: viewSide(b, 'b') };
}

function capacityOf(method: Method, a: KindName, b: KindName): Capacity {
  const remedy = `Method '${method}' needs the sets split into smaller ones.`;
  if (method !== 'auto') return { items: LIMITS.items[method], remedy };
  if (a === b) return { items: kindNamed(a).mostItems, remedy };
  return { items: LIMITS.denseItems, remedy: `That is the limit for { ${a} } against { ${b} }. ${remedy}` };
}

function checkForLength(set: View['header'], name: string): void {
  if (set.kind !== 'documents') {
    throw refusal(
      'invalid-option',
      'options.method',
      "'length' needs two sets of documents, but ",
      mention(name),
      ` is { ${set.kind} }. Use another method.`,
    );
  }
  const method = "'length', which only counts characters";
  if (set.plainTerms) throw meaningless(`${name}.terms`, method);
  if (set.gamma > 0) throw meaningless(`${name}.gamma`, method);
  if (set.similarity !== 'auto') throw meaningless(`${name}.similarity '${set.similarity}'`, method);
}

function checkForManifold(set: View['header'], name: string): void {
  // Documents have no distances but those that their kernel implies.
  if (set.kind === 'documents') return;
  const method = "'manifold', which works on plain distances";
  if (set.gamma > 0) throw meaningless(`${name}.gamma`, method);
  if (set.similarity === 'gaussian') throw meaningless(`${name}.similarity 'gaussian'`, method);
}

function meaningless(setting: string, method: string): CksError {
  return refusal('invalid-option', setting, `has no meaning with method ${method}. Remove it.`);
}
