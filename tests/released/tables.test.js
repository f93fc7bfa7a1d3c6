// A table that ddd1fce read as documents or vectors is read so still, with the same items and names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { filesOf } from '../files/support/make.js';
import { readFixture } from './fixtures.js';
import { summarise, TABLE_SHAPES } from './table-shapes.js';

const RELEASED = JSON.parse(readFixture('table-readings.json'));

/** These came out as vectors of a price, a weight or ids. */
const MISREAD = {
  'price:real description:prose name:word id:count': /^documents/,
  'id:count name:word price:real': /^records/,
  'name:word brand:class price:real': /^records/,
  'name:word brand:class productID:count': /^records/,
  'id:count name:word description:prose price:real stock:count': /^records/,
  'source:count target:next': /^graph/,
  'source:word target:word weight:real': /^graph/,
};

/** These came out with an id for a feature, or as documents of a class. Each holds the same points as the other file. */
const POINTS = 'id:count x:real y:real kind:class, csv';
const MISREAD_POINTS = /^(id:count x:real y:real kind:class, jsonl|sampleID:.*, (csv|jsonl|beside a text))$/;

for (const [name, files] of TABLE_SHAPES.filter(([name]) => RELEASED[name] !== 'refused')) {
  test(`reads ${name}`, async () => {
    const [shape, form] = name.split(', ');
    const reading = await summarise(readSet(filesOf(files)));
    const isMended = shape in MISREAD && form !== 'no header' && RELEASED[name].startsWith('vectors');
    if (isMended) assert.match(reading, MISREAD[shape]);
    else if (MISREAD_POINTS.test(name)) assert.equal(reading, RELEASED[POINTS]);
    else if (name === 'source:word target:word weight:real, no header') assert.match(reading, /^records/);
    else assert.equal(reading, RELEASED[name]);
  });
}
