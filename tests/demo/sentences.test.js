import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from 'd3-array';
import fc from 'fast-check';
import { after, load, model } from './model.js';

const review = await load('sentences/reviewing');
const { confirmLine, mergeWithNext, moveCursor, selectLine, sentenceReviewOf, splitOff } = review;

/** Each letter is a sentence: 'ab-x c-' links a and b with x, and leaves c untranslated. */
function aligned(spelled, project = model.emptyProject('sentences')) {
  const texts = { a: [], b: [], reliable: true };
  const take = (side, letters) => [...letters].map((letter) => texts[side].push(letter) - 1);
  texts.links = spelled
    .split(' ')
    .map((link) => ({ a: take('a', link.split('-')[0]), b: take('b', link.split('-')[1]), confidence: 0.95 }));
  texts.ids = { a: { name: 'a', print: String(texts.a) }, b: { name: 'b', print: String(texts.b) } };
  return { ...project, cursor: undefined, alignment: { texts: [texts] } };
}

/** A confirmed line ends with '!', and one that the solver has not rated with '?'. */
function spell(project) {
  const { texts, lines } = sentenceReviewOf(project);
  const side = (line, name) => line[name].map((place) => texts[name][place]).join('');
  return lines
    .map((line) => `${side(line, 'a')}-${side(line, 'b')}${line.known ? '!' : line.confidence ? '' : '?'}`)
    .join(' ');
}

test('a line is merged with the next, or split at either end', () => {
  const project = aligned('ab-x c-y d-z');
  assert.equal(spell(after(project, mergeWithNext)), 'abc-xy! d-z');
  assert.equal(spell(after(project, splitOff('last'))), 'a-x! b-! c-y d-z');
  assert.equal(spell(after(project, splitOff('first'))), 'a-! b-x! c-y d-z');
  assert.equal(spell(after(project, selectLine(0, 1), splitOff('last'))), 'ab-x c-! -y! d-z');
  assert.equal(spell(after(project, splitOff('last'), moveCursor(1), mergeWithNext)), 'a-x! bc-y! d-z');
});

test('a decision follows its sentences through an edit of the text, and displaces the links that it crosses', () => {
  const decided = after(aligned('a-x b-y c-z'), selectLine(0, 1), confirmLine);
  assert.equal(spell(aligned('n-m a-x b-y c-z', decided)), 'n-m a-x b-y! c-z');
  assert.equal(spell(aligned('ab-x c-yz', decided)), 'a-x? b-y! c-z?');
  assert.equal(spell(aligned('a-x e-y c-z', decided)), 'a-x e-y c-z');
});

test('under any steps and any new result, every sentence is in one line, in order, and every decision shows', () => {
  const step = fc.oneof(
    fc.constantFrom(confirmLine, mergeWithNext, splitOff('first'), splitOff('last'), review.reopenLine),
    fc.integer({ min: -2, max: 2 }).map(moveCursor),
    fc
      .constantFrom('a- b- c- de-uvwxyz', '-u -v abc-w d-xy e-z', 'abcde-u -v -w -x -y -z')
      .map((spelled) => (project) => aligned(spelled, project)),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const project = after(aligned('a-u bc-v -w d-xy e-z'), ...steps);
      const { lines } = sentenceReviewOf(project);
      assert.deepEqual([lines.flatMap(({ a }) => a), lines.flatMap(({ b }) => b)], [range(5), range(6)]);
      assert.equal(lines.filter(({ known }) => known).length, project.links.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
