import assert from 'node:assert/strict';
import { mirroredImages } from '../planted-files.js';

async function play(demo, pictures) {
  await demo.button('Halves puzzle').click();
  await demo.page.getByLabel('Choose files for Pictures').setInputFiles(pictures);
  await demo.waitForPairs(pictures.length);
}

export function halvesTests(itOnPage) {
  itOnPage('cuts top from bottom, and scores the pairs as they are corrected', async (demo) => {
    await play(demo, (await mirroredImages(3)).a);
    await demo.button('Top and bottom').click();
    await demo.list.getByText('a0.png (top)').waitFor();
    const size = await demo.list
      .locator('canvas')
      .first()
      .evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(size, [40, 20]);

    for (const item of [0, 1, 2]) await demo.pairByHand(`a${item}.png (top)`, `a${item}.png (bottom)`);
    await demo.verdict.getByText('3 of 3 right').waitFor();
    await demo.pairByHand('a0.png (top)', 'a1.png (bottom)');
    await demo.pairByHand('a1.png (top)', 'a0.png (bottom)');
    await demo.verdict.getByText('1 of 3 right').waitFor();
    const gallery = demo.page.getByRole('region', { name: 'Rejoined pictures' });
    assert.deepEqual(
      [await gallery.getByRole('img').count(), await gallery.getByRole('img', { name: 'wrong' }).count()],
      [3, 2],
    );
    assert.equal(await demo.page.getByText('no better than guesses').count(), 0);
  });

  itOnPage('counts a join of identical halves as right', async (demo) => {
    const [picture, other] = (await mirroredImages(2)).a;
    await play(demo, [picture, { ...picture, name: 'copy.png' }, other]);
    await demo.pairByHand('a1.png (left)', 'a1.png (right)');
    await demo.pairByHand('a0.png (left)', 'copy.png (right)');
    await demo.pairByHand('copy.png (left)', 'a0.png (right)');
    await demo.verdict.getByText('3 of 3 right').waitFor();
    assert.equal(await demo.page.getByRole('img', { name: 'wrong' }).count(), 0);
  });
}
