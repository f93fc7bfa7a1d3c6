// What the core is given for texts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairs } from 'd3-array';
import { tsImport } from 'tsx/esm/api';

const { packSet, viewSet } = await tsImport('../../web/sets/object-set.ts', import.meta.url);

const pack = (set, findsHints) => packSet(viewSet(set, 'a', { items: Infinity }).copy(), 'a', findsHints);
const spell = ({ offsets, values }) =>
  pairs(offsets, (start, end) => String.fromCodePoint(...values.subarray(start, end)));

test('letters lose case, accents and extra space, and keep punctuation', () => {
  const documents = [' Côte\t\n d’IVOIRE ', '', 'PS-LX350 \u0301 ½\u00a0𠀀'];
  assert.deepEqual(spell(pack({ documents }, true).letters), ['cote d’ivoire', '', 'ps-lx350 1⁄2 𠀀']);
  assert.deepEqual(spell(pack({ documents }, false).letters), []);
});

test('many texts keep only their openings', () => {
  const documents = ['x'.repeat(500), `${'x'.repeat(159)} y`, ...Array(50_000).fill('')];
  assert.deepEqual([...pack({ documents }, true).letters.offsets.subarray(0, 3)], [0, 160, 319]);
});
