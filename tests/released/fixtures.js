import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const readFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** Every field of `model` must be there, with the same type. A list's first entry stands for the others. */
export function assertHasShape(actual, model, path = 'the value') {
  assert.equal(actual?.constructor, model.constructor, `${path} is not a ${model.constructor.name}`);
  if (typeof model !== 'object') return;
  const keys = Array.isArray(model) ? Object.keys(model).slice(0, 1) : Object.keys(model);
  for (const key of keys) assertHasShape(actual[key], model[key], `${path}.${key}`);
}
