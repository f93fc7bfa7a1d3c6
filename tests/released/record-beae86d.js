// Wrote fixtures/beae86d/. Its argument is the path of a built checkout of that commit.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DECISIONS, NAMES, NOISY, SHOPS, TERMS } from './inputs.js';

const dist = join(process.argv[2], 'dist');
const { applyMap, fitMap, match } = await import(join(dist, 'node.js'));
const { formatGlossary, formatPairs, formatWorkbook } = await import(join(dist, 'files-node.js'));
const folder = fileURLToPath(new URL('fixtures/beae86d', import.meta.url));
const save = (name, content) => writeFileSync(join(folder, name), content);

const pairs = [3, 0, null, 1, 2, 4].flatMap((b, a) => (b === null ? [] : [{ a, b, confidence: 0.75 }]));
const result = { pairs, reliable: true, report: {} };
const recordsOf = (names) => ({ records: names.map((name, at) => ({ name, change: -at })) });
const sets = { a: recordsOf(NAMES.a), b: recordsOf(NAMES.b) };
for (const [name, options] of Object.entries({ joined: { sets }, decisions: { sets, decisions: DECISIONS } })) {
  save(`${name}.csv`, await formatPairs(result, NAMES, options));
  save(`${name}.xlsx`, await formatWorkbook(result, NAMES, options));
}
save('glossary.csv', await formatGlossary(TERMS));

const [a, b] = NOISY.vectors;
const map = await fitMap(a, b, await match(a, b));
save(
  'map.json',
  `${JSON.stringify({ map, carried: Array.from((await applyMap(map, a.vectors.slice(0, 3))).data) })}\n`,
);

for (const [name, text] of Object.entries(SHOPS)) save(name, text);
execFileSync(process.execPath, [join(dist, 'cks.js'), 'match', ...Object.keys(SHOPS), '-o', 'named-otherwise.csv'], {
  cwd: folder,
});
