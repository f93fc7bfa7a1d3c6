import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { after, load, loaded, model } from './model.js';

const review = await load('groups/reviewing');
const { confirmGroup, groupReviewOf, mergeWith, partGroup, takeOut } = review;

const { memberCells } = await load('groups/member-cells');

const LETTERS = 'abcdefg';
const itemOf = (letter) => LETTERS.indexOf(letter);

/** The transition by which a solve would end, given groups such as 'abc' with their confidences. */
const groupAs = (confidences) => (project) => {
  const groups = Object.entries(confidences).map(([letters, confidence]) => ({
    items: [...letters].map(itemOf),
    confidence,
  }));
  return review.grouped(project.inputs, { result: { groups, pairs: [] }, decisions: project.decisions })(project);
};

const solved = () =>
  after(model.emptyProject('duplicates'), model.load(0, loaded([...LETTERS]), ''), groupAs({ abc: 0.6, de: 0.95 }));

/** A confirmed group ends with '!', and one that the solver has not rated with '?'. */
function spell(project) {
  const { clusters, collection } = groupReviewOf(project);
  const mark = ({ status, confidence }) => (status === 'confirmed' ? '!' : confidence ? '' : '?');
  return clusters
    .filter(review.isGroup)
    .map((cluster) => cluster.items.map((item) => collection.names[item]).join('') + mark(cluster))
    .join(' ');
}

test('a group is confirmed, parted or merged, and stays confirmed when its middle item is taken out', () => {
  assert.equal(spell(after(solved(), partGroup)), 'de');
  assert.equal(spell(after(solved(), takeOut(0))), 'bc? de');
  assert.equal(spell(after(solved(), mergeWith(4))), 'abcde!');
  assert.equal(spell(after(solved(), review.acceptSureGroups)), 'abc de!');
  const all = model.chooseListing({ ...solved().listing, filter: 'All' });
  assert.equal(spell(after(solved(), all, confirmGroup, review.moveInList(-1), takeOut(1))), 'ac! de');
});

test('a group is not certain once the decision that made it is undone', () => {
  const project = after(solved(), mergeWith(5), groupAs({ abcf: 1, de: 0.95 }), review.undoInGroups);
  assert.equal(spell(project), 'abcf? de');
});

test('decisions on groups come back with their list', () => {
  const project = after(solved(), mergeWith(6), model.clear(0), model.load(0, loaded([...'gfedcba']), ''), groupAs({}));
  assert.equal(spell(project), 'gcba!');
});

test('under any steps, every decision holds and none contradicts another', () => {
  const select = (index) => (project) => ({
    ...project,
    listing: { ...project.listing, filter: 'All' },
    selection: { side: 'a', index },
  });
  const step = fc.oneof(
    fc.constantFrom(
      confirmGroup,
      partGroup,
      review.reopenGroup,
      review.acceptSureGroups,
      groupAs({ adg: 0.95, bcef: 0.7 }),
    ),
    fc.nat(6).map(select),
    fc.nat(6).map(mergeWith),
    fc.nat(6).map((item) => (project) => after(project, select(item), takeOut(item))),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const project = after(solved(), ...steps);
      const { clusters } = groupReviewOf(project);
      const areTogether = ([a, b]) => review.clusterHolding(clusters, a).items.includes(b);
      assert.ok(project.decisions.known.every(areTogether));
      assert.ok(!project.decisions.forbidden.some(areTogether));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a lone item that nearly had a duplicate is a near miss, and comes first of the lone ones', () => {
  const project = solved();
  const result = { ...project.grouping.result, pairs: [{ a: 0, b: 6, confidence: 0.4 }] };
  const lone = model.chooseListing({ ...project.listing, filter: 'Unmatched' });
  const { listed } = groupReviewOf(
    after(project, review.grouped(project.inputs, { ...project.grouping, result }), lone),
  );
  assert.deepEqual(
    listed.map((cluster) => [LETTERS[cluster.items], review.isNearMiss(cluster)]),
    [
      ['g', true],
      ['f', false],
    ],
  );
});

test('members show their cells as written, without the id or the columns that none of them fills', () => {
  const written = {
    id: ['1', '2', '9'],
    name: ['Oak lamp', 'Oak light', ''],
    fee: ['$1.50', '', ''],
    title: ['', '', 'Lamp'],
  };
  const collection = {
    names: ['shop.csv: 1', 'shop.csv: 2', 'fair.csv: 9'],
    set: { records: [{ name: 'Oak lamp', fee: 1.5 }, { name: 'Oak light' }, { name: 'Lamp' }] },
    columns: Object.entries(written).map(([heading, cells]) => ({ heading, cells })),
  };
  const spelled = (items) =>
    memberCells(collection, items).map((row) =>
      row.map(({ heading, text, others }) => `${heading}: ${text} / ${others}`),
    );
  assert.deepEqual(spelled([0, 1])[0], ['name: Oak lamp / Oak light', 'fee: $1.50 / ']);
  assert.equal(spelled([0, 2])[1].at(-1), 'title: Lamp / Oak lamp $1.50', 'another table is compared as a whole');
});
