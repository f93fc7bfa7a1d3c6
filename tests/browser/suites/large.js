import assert from 'node:assert/strict';
import { asCsv, turnedVectors } from '../../web/support/large-sets.js';
import { partnersIn } from '../demo-page.js';
import { textFile } from '../planted-files.js';

/** Past the size up to which a result has a dense soft match. */
const COUNT = 12_000;

export function largeTests(itOnPage) {
  itOnPage('draws, reviews and exports a match that has only a plan', async (demo) => {
    const { a, b, partners } = turnedVectors(COUNT, 16);
    demo.page.setDefaultTimeout(120_000);
    await demo.choose('A', textFile('a.csv', asCsv(a, 'a')));
    await demo.choose('B', textFile('b.csv', asCsv(b, 'b')));
    await demo.waitForPairs(COUNT.toLocaleString('en'));

    await demo.page.getByRole('checkbox', { name: 'Hard matches' }).uncheck();
    // The list has selected the last row, whose band lies outside these samples.
    assert.deepEqual(await demo.brightestColumns(9), [0, 1, 2, 3, 4, 5, 6, 7, 8]);

    assert.equal(await demo.button('Soft matrix as CSV').count(), 0);
    const likeliest = partnersIn((await demo.exportedTable('Candidates as CSV')).toReversed());
    assert.equal(Object.keys(likeliest).length, COUNT);

    await demo.pairByHand('a11999', 'b11998');
    assert.equal(partnersIn(await demo.exportedTable('Pairs as CSV')).a11999, 'b11998');

    await demo.reload();
    await demo.waitForDecisions(1);
    assert.deepEqual(partnersIn((await demo.exportedTable('Candidates as CSV')).toReversed()), likeliest);

    const right = partners.filter((partner, item) => likeliest[`a${item}`] === `b${partner}`).length;
    assert.ok(right > 0.9 * COUNT, `only ${right} items have their partner first`);
  });
}
