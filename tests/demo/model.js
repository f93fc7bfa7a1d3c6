// The demo's model, loaded once so that its parts share their memos, and the means to set up a project.
import { range } from 'd3-array';
import { register } from 'tsx/esm/api';

const source = register({ namespace: 'demo' });
export const load = (path) => source.import(`../../demo/src/${path}.ts`, import.meta.url);

const FILES = ['project', 'editing', 'history', 'reviewing', 'solving', 'views'];
export const model = Object.assign({}, ...(await Promise.all(FILES.map((name) => load(`workspace/${name}`)))));

export const after = (project, ...transitions) => transitions.reduce((now, transition) => transition(now), project);

/** A set that was read from files. Each item is 'name', or 'name=contents' where the two differ. */
export function loaded(items, { files = [new File([], `set of ${items}`)], reading = {} } = {}) {
  const [names, documents] = [0, -1].map((part) => items.map((item) => item.split('=').at(part)));
  const prints = documents.map((text) =>
    [...text].reduce((hash, letter) => (31 * hash + letter.codePointAt(0)) | 0, 0),
  );
  return { files, reading, read: { set: { documents }, names, prints, skipped: [] } };
}

/** A result whose plan gives each pair `[a, b, confidence]` its confidence as its weight. */
export function resultOf(rows, cols, listed) {
  const pairs = listed.map(([a, b, confidence]) => ({ a, b, confidence }));
  const unmatched = (side, count) => range(count).filter((item) => !pairs.some((pair) => pair[side] === item));
  const plan = {
    rows,
    cols,
    offsets: Int32Array.from(range(rows + 1), (row) => pairs.filter(({ a }) => a < row).length),
    columns: Int32Array.from(pairs, ({ b }) => b),
    weights: Float32Array.from(pairs, ({ confidence }) => confidence),
  };
  const soft = { rows: 0, cols: 0, data: new Float32Array() };
  return { pairs, unmatchedA: unmatched('a', rows), unmatchedB: unmatched('b', cols), plan, soft, reliable: true };
}

/** The transition by which a solve of the project as it is now would end. */
export const solveAs = (pairs) => (project) => {
  const { a, b } = model.problemOf(project.inputs);
  const result = resultOf(a.names.length, b.names.length, pairs);
  return model.solved(project.inputs, { result, settings: project.settings, decisions: project.decisions, seconds: 1 })(
    project,
  );
};

/** Pairs a with z, b with y, c with x and d with w, each surer than the one before. */
export const solvedProject = () =>
  after(
    model.emptyProject('pairs'),
    model.load(0, loaded(['a', 'b', 'c', 'd']), ''),
    model.load(1, loaded(['w', 'x', 'y', 'z']), ''),
    solveAs([
      [0, 3, 0.2],
      [1, 2, 0.4],
      [2, 1, 0.8],
      [3, 0, 0.95],
    ]),
  );

export function spell(project, { a, b }) {
  const problem = model.problemOf(project.inputs);
  return `${problem.a.names[a] ?? '∅'}-${problem.b.names[b] ?? '∅'}`;
}

/** By name, with a rejection as 'not a-z'. */
export function decisionsOf(project) {
  const named = (links) => links.map(([a, b]) => spell(project, { a, b }));
  return [...named(project.decisions.known), ...named(project.decisions.forbidden).map((link) => `not ${link}`)];
}

export const selectedIn = (project) => spell(project, model.reviewOf(project).selected);
