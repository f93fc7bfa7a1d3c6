import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PARTNERS, TEXTS } from '../support/inputs.js';

export function testUnderNode(project, name, node) {
  it(`${name} matches and reads files`, async () => {
    assert.equal(await project.run(node, 'src/node.js'), `${PARTNERS}\n${TEXTS}`);
  });

  it(`${name} can require the package`, async () => {
    const script = `const { a, b } = require('./src/sets.js');
      require('convex-kernelized-sorting').match(a, b).then(({ pairs }) => console.log(pairs.map((p) => p.b).join()));`;
    assert.equal(await project.run(node, '--input-type=commonjs', '--eval', script), PARTNERS);
  });

  it(`${name} runs the command`, async () => {
    const { pairs } = JSON.parse(await project.run(node, 'node_modules/.bin/cks', 'match', 'a.csv', 'b.csv', '--json'));
    const partnerOf = Object.fromEntries(pairs.map(({ a, b }) => [a, b]));
    assert.deepEqual(partnerOf, Object.fromEntries(PARTNERS.split(',').map((b, a) => [`item ${a}`, `item ${b}`])));
  });
}
