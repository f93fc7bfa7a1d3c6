import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { after, decisionsOf, load, loaded, model, selectedIn, solveAs, solvedProject, spell } from './model.js';

const { rule, pair, undo, reviewOf, outOfDate, removeItem, chooseSettings } = model;
const { subset } = await load('workspace/subset');

const reread = (place, items, source) => model.load(place, loaded(items, source), 'Read.');
const reviewed = () => after(solvedProject(), rule('confirm'), rule('reject'), rule('alone'));
const show = (filter) => (project) => model.chooseListing({ ...project.listing, filter })(project);
const listedIn = (project) => reviewOf(project).listed.map((entry) => spell(project, entry));
const noticeOf = (project) => project.past.at(-1).notice;

describe('a review', () => {
  test('rules from the least sure pair down, and undo selects the pair again', () => {
    assert.deepEqual(decisionsOf(reviewed()), ['a-z', 'c-∅', 'not b-y']);
    const undone = after(reviewed(), undo, undo);
    assert.deepEqual([decisionsOf(undone), selectedIn(undone)], [['a-z'], 'b-y']);
  });

  test('undo lifts a search that hides the pair', () => {
    const project = reviewed();
    const undone = after(project, model.chooseListing({ ...project.listing, query: 'z' }), undo);
    assert.deepEqual([undone.listing.query, selectedIn(undone)], ['', 'c-x']);
  });

  test('accepts the sure pairs in one step, but none of an unreliable result', () => {
    const project = solvedProject();
    assert.deepEqual(decisionsOf(after(project, model.acceptSure)), ['d-w']);
    assert.deepEqual(decisionsOf(after(project, model.acceptSure, undo)), []);
    const solution = { ...project.solution, result: { ...project.solution.result, reliable: false } };
    assert.deepEqual(decisionsOf(model.acceptSure({ ...project, solution })), []);
  });

  test('shows any two items together, and pairs them when that is confirmed', () => {
    const looking = after(solvedProject(), model.select({ side: 'a', index: 0, partner: 0, isCandidate: true }));
    assert.deepEqual([selectedIn(looking), decisionsOf(looking)], ['a-w', []]);
    assert.deepEqual(decisionsOf(after(looking, rule('confirm'))), ['a-w']);
  });

  test('a ruling that changes nothing is no step', () => {
    const once = after(solvedProject(), pair(0, 3));
    assert.equal(after(once, pair(0, 3)), once);
  });

  test('names the decision that a new one replaces', () => {
    const project = after(solvedProject(), pair(0, 3), pair(1, 3));
    assert.deepEqual(decisionsOf(project), ['b-z']);
    assert.match(noticeOf(project), /replaced 1 earlier decision: a with z/);
  });

  test('a rejection stays listed after a solve, and can be withdrawn', () => {
    const project = after(
      solvedProject(),
      rule('reject'),
      solveAs([
        [0, 2, 0.5],
        [1, 3, 0.5],
      ]),
    );
    const rejected = after(project, model.chooseListing({ ...project.listing, filter: 'Rejected' }));
    assert.equal(selectedIn(rejected), 'a-z');
    assert.deepEqual(decisionsOf(after(rejected, model.reopen)), []);
  });

  test('marks the items of doubtful pairs as orphans, and leaves confirmed ones', () => {
    assert.deepEqual(decisionsOf(after(solvedProject(), pair(0, 3), model.markOrphans)), ['a-z', 'b-∅', '∅-y']);
  });
});

describe('a result', () => {
  const surer = solveAs([
    [0, 3, 0.99],
    [1, 2, 0.1],
  ]);

  test('leaves the item in view where it is, however the list now sorts', () => {
    assert.equal(selectedIn(after(solvedProject(), show('All'), surer)), 'a-z');
  });

  test('is reviewed from its doubtful pairs, or whole if it has none', () => {
    assert.deepEqual(listedIn(solvedProject()), ['a-z', 'b-y', 'c-x']);
    assert.equal(selectedIn(after(solvedProject(), surer)), 'b-y');
    assert.equal(after(solvedProject(), solveAs([[0, 3, 0.99]])).listing.filter, 'All');
  });

  test('is dropped if the sets changed while it was made', () => {
    const project = solvedProject();
    const edited = after(project, removeItem(0, 0));
    assert.equal(after(edited, model.solved(project.inputs, project.solution)), edited);
  });

  test('is out of date just while a setting that shaped it differs', () => {
    const project = solvedProject();
    const change = (part) => (now) => chooseSettings({ ...now.settings, ...part })(now);
    assert.match(outOfDate(after(project, change({ method: 'ks' }))), /^CKS with refinement .* With hints/);
    assert.equal(outOfDate(after(project, change({ hints: false }), change({ hints: true }))), undefined);
    assert.equal(outOfDate(after(project, change({ method: 'ks' }), solveAs([]), change({ hints: false }))), undefined);
  });
});

describe('an edit', () => {
  test('keeps the names, the decisions, the pairs and the selection when items come, move and gain a folder', () => {
    const project = after(reviewed(), reread(0, ['new', 'old/d=d', 'old/c=c', 'old/b=b', 'old/a=a', 'a=other']));
    assert.deepEqual(decisionsOf(project), ['a-z', 'c-∅', 'not b-y']);
    assert.deepEqual(reviewOf(project).outcome.a.names, ['new', 'd', 'c', 'b', 'a', 'a (2)']);
    assert.equal(selectedIn(project), 'c-∅');
    assert.match(outOfDate(project), /before the last edit/);
    const { offsets, columns } = project.solution.result.plan;
    assert.deepEqual(
      [[...offsets], [...columns]],
      [
        [0, 0, 1, 2, 3, 4, 4],
        [0, 1, 2, 3],
      ],
    );
  });

  test("does not hand a decision to another file's item of the same name", () => {
    const project = after(reviewed(), reread(0, ['a=other', 'b']));
    assert.deepEqual(decisionsOf(project), ['not b-y']);
    assert.match(noticeOf(project), /Kept 2 decisions for when the items are back/);
    assert.deepEqual(decisionsOf(after(project, reread(0, ['c', 'b', 'a']))), ['a-z', 'c-∅', 'not b-y']);
  });

  test('brings decisions back with both sets, to new versions of their items but not to strangers', () => {
    const rows = ['1=steel kettle, grey', '2=wide toaster', 'row 3=hand mixer', 'row 4=desk lamp'];
    const decided = after(solvedProject(), reread(0, rows), solveAs([]), ...[0, 1, 2, 3].map((at) => pair(at, at)));
    const cleared = after(decided, model.clear(0), model.clear(1));
    assert.ok(model.holdsWork(cleared));
    const later = ['row 3=desk clock', 'row 4=hand mixer', '2=narrow shelf', '1=steel kettle, black'];
    assert.deepEqual(decisionsOf(after(cleared, reread(1, [...'zyxw']), reread(0, later))), ['1-w', 'row 4-y']);
  });

  test('a decision that comes back gives way to one that was made meanwhile', () => {
    const project = after(solvedProject(), pair(0, 3), removeItem(0, 0), pair(0, 3), model.restoreItems(0));
    assert.deepEqual(decisionsOf(project), ['b-z']);
  });

  test('goes by name when files are only added, even if the old ones now read a little differently', () => {
    const project = reviewed();
    const files = [...project.inputs.slots[0].files, new File([], 'more')];
    const added = after(project, reread(0, ['new', 'a=1', 'b=2', 'c=3', 'd=4'], { files }));
    assert.deepEqual(decisionsOf(added), decisionsOf(project));
  });

  test('follows rows by their order when the id changes, but not into another sheet', () => {
    const { files } = reviewed().inputs.slots[0];
    const project = after(reviewed(), reread(0, ['a', 'b', 'c', 'd'], { files }));
    const rows = ['d=1', 'c=2', 'b=3', 'a=4'];
    assert.equal(decisionsOf(after(project, reread(0, rows, { files, reading: { idColumn: 'code' } })))[0], 'd-z');
    assert.deepEqual(
      decisionsOf(after(project, reread(0, rows, { files, reading: { byFile: { set: { sheet: 'Other' } } } }))),
      [],
    );
  });

  test('keeps a removed item out when more are added', () => {
    const project = after(reviewed(), removeItem(0, 1), reread(0, ['0', 'a', 'b', 'c', 'd']));
    assert.deepEqual(model.problemOf(project.inputs).a.names, ['0', 'a', 'c', 'd']);
    assert.equal(model.problemOf(after(project, model.restoreItems(0)).inputs).a.names.length, 5);
  });

  test('takes a row and a column out of a kernel, and its edges out of a graph', () => {
    const without1 = (set) => subset({ set, names: ['p', 'q', 'r'], prints: [] }, [0, 2]).set;
    const kernel = { rows: 3, cols: 3, data: Float64Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9) };
    assert.deepEqual([...without1({ kernel }).kernel.data], [1, 3, 7, 9]);
    assert.deepEqual([...without1({ vectors: kernel }).vectors.data], [1, 2, 3, 7, 8, 9]);
    assert.deepEqual(
      without1({
        graph: {
          nodes: 3,
          edges: [
            [0, 1],
            [2, 0, 5],
          ],
        },
      }).graph.edges,
      [[1, 0, 5]],
    );
  });

  test('a sample brings its own settings, and undo brings back the work', () => {
    const project = reviewed();
    const own = after(project, chooseSettings({ ...project.settings, method: 'length' }));
    const sample = after(own, model.openSample({ title: 'S', pairing: 'many-to-one' }, [loaded(['p']), loaded(['q'])]));
    assert.deepEqual([sample.settings.method, sample.settings.pairing], ['auto', 'many-to-one']);
    assert.deepEqual([model.holdsWork(own), model.holdsWork(sample)], [true, false]);
    assert.equal(after(sample, model.closeSample).settings.pairing, 'one-to-one');
    const other = model.openSample({ title: 'T' }, [loaded(['r']), loaded(['s'])]);
    assert.equal(after(sample, undo), sample, 'the review’s undo leaves edits alone');
    const back = after(sample, other, other, model.undoEdit);
    assert.deepEqual([decisionsOf(back), back.settings], [decisionsOf(own), own.settings]);
  });
});

test('under any steps, no project is changed in place, every item has a line, and undo leads back to the start', () => {
  const small = fc.nat(3);
  const step = fc.oneof(
    fc.constantFrom(
      ...['confirm', 'reject', 'alone'].map(rule),
      model.reopen,
      model.markOrphans,
      model.restoreItems(0),
    ),
    fc.integer({ min: -2, max: 2 }).map(model.moveSelection),
    fc.tuple(fc.nat(1), small).map(([place, item]) => removeItem(place, item)),
    fc.shuffledSubarray([...'abcdef'], { minLength: 1 }).map((items) => reread(0, items)),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const start = reviewed();
      const frozen = JSON.stringify(start);
      let project = start;
      for (const transition of steps) {
        project = transition(project);
        const review = reviewOf(project);
        if (!review) continue;
        const lines = review.entries
          .filter(({ bygone }) => !bygone)
          .flatMap((entry) => spell(project, entry).split('-'));
        const { a, b } = review.outcome;
        assert.deepEqual(lines.filter((name) => name !== '∅').sort(), [...a.names, ...b.names].sort());
        assert.ok(review.selected);
      }
      while (project.past.length > start.past.length)
        project = (model.canUndo(project) ? undo : model.undoEdit)(project);
      assert.deepEqual(
        [project.inputs, project.decisions, project.solution],
        [start.inputs, start.decisions, start.solution],
      );
      assert.equal(JSON.stringify(start), frozen);
    }),
    { seed: 1, numRuns: 300 },
  );
});
