// What each method of `match` asks of a set. A kind or a setting that it cannot honour is refused.
import { CksError } from '../error.js';
import type { Method } from '../protocol.js';
import { LIMITS } from './limits.js';
import { type SetView, viewSet } from './object-set.js';

export function viewSide(given: unknown, name: string, method: Method): SetView {
  const remedy = `Method '${method}' needs the sets split into smaller ones.`;
  const set = viewSet(given, name, { items: LIMITS.items[method], remedy });
  if (method === 'length') checkForLength(set, name);
  if (method === 'manifold') checkForManifold(set, name);
  return set;
}

function checkForLength(set: SetView, name: string): void {
  if (set.kind !== 'documents') {
    throw new CksError(
      'invalid-option',
      `options.method 'length' needs two sets of documents, but ${name} is { ${set.kind} }. Use another method.`,
    );
  }
  const method = "'length', which only counts characters";
  if (set.plainTerms) throw meaningless(`${name}.terms`, method);
  if (set.gamma > 0) throw meaningless(`${name}.gamma`, method);
  if (set.similarity !== 'auto') throw meaningless(`${name}.similarity '${set.similarity}'`, method);
}

function checkForManifold(set: SetView, name: string): void {
  // Documents have no distances but those that their kernel implies.
  if (set.kind === 'documents') return;
  const method = "'manifold', which works on plain distances";
  if (set.gamma > 0) throw meaningless(`${name}.gamma`, method);
  if (set.similarity === 'gaussian') throw meaningless(`${name}.similarity 'gaussian'`, method);
}

function meaningless(setting: string, method: string): CksError {
  return new CksError('invalid-option', `${setting} has no meaning with method ${method}. Remove it.`);
}
