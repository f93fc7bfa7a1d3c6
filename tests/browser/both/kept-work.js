// Ordinary changes to the sets, none of which may lose or misplace a decision.
import assert from 'node:assert/strict';
import { partnersIn } from '../demo-page.js';
import { overlappingTables, textFile, translatedDocuments } from '../planted-files.js';

const SET_A = '[aria-label="Set A"]';

const confirmedIn = async (tab) =>
  partnersIn((await tab.exportedTable('Pairs as CSV')).filter(({ decision }) => decision));

async function confirm(tab, count) {
  await tab.pick('Show', 'All');
  await tab.keys(...'c'.repeat(count));
  await tab.hasDecisions(count);
  return confirmedIn(tab);
}

const latin = (name, text) => textFile(name, Buffer.from(text, 'latin1'));

export function keptWorkTests(itIn) {
  itIn(
    'Match',
    'offers to replace a table with its new version, and keeps the decisions through that and Clear',
    async (tab) => {
      await tab.match(overlappingTables(12));
      const confirmed = await confirm(tab, 5);
      await tab.choose('Set A', overlappingTables(12, 0, 7).a);
      await tab.sees('This looks like a new version of members.csv');
      await tab.press('Replace');
      await tab.sees('Replaced members.csv');
      await tab.solved('Found 12 pairs');
      assert.deepEqual(await confirmedIn(tab), confirmed);

      await tab.press('Clear Set A');
      await tab.reload();
      await tab.choose('Set A', { ...overlappingTables(12, 0, 9).a, name: 'march.csv' });
      await tab.sees('builds on 5 decisions');
      assert.deepEqual(await confirmedIn(tab), confirmed);

      await tab.choose('Set A', overlappingTables(12).a);
      await tab.press('Keep both');
      await tab.sees('24 records', SET_A);
    },
  );

  itIn('Match', 'loads saved decisions after loose files have joined a folder', async (tab) => {
    const { a, b } = translatedDocuments(9);
    await tab.match({ a: a.slice(0, 8).map((file) => ({ ...file, name: `letters/${file.name}` })), b });
    const confirmed = await confirm(tab, 3);
    const saved = textFile('pairs.csv', await tab.exported('Pairs as CSV'));
    await tab.keys('z', 'z', 'z');
    await tab.hasDecisions(0);
    // It has the name of a file that was decided on, but is another document.
    await tab.choose('Set A', { ...a[8], name: Object.keys(confirmed)[0] });
    await tab.press('Keep both');
    await tab.sees('9 documents', SET_A);
    await tab.solved();
    await tab.give('Load decisions', saved);
    await tab.hasDecisions(3);
    assert.deepEqual(await confirmedIn(tab), confirmed);
    await tab.fill('Search the pairs', Object.keys(confirmed)[0]);
    const original = a.find(({ name }) => name === Object.keys(confirmed)[0]);
    await tab.sees(String(original.buffer), '.inspector');
  });

  itIn(
    'Match',
    'takes a pasted list without its heading, and offers to replace it with a corrected one',
    async (tab) => {
      for (const list of ['Name\nAda Lind\nBen Okafor\n\nCy Tomsa', 'Ada Lind\nBen Okafor\nCy Tomas']) {
        await tab.press('Paste for Set A');
        await tab.fill('Text to match', list);
        await tab.press('Use this text');
        await tab.sees('3 documents', SET_A);
      }
      await tab.press('Replace');
      await tab.press('Contents of Set A');
      await tab.sees('Cy Tomas', '.contents-list');
      assert.deepEqual(await tab.texts('.contents-list .excerpt'), ['Ada Lind', 'Ben Okafor', 'Cy Tomas']);
    },
  );

  itIn('Match', 'applies an encoding to the files that need it, and to no others', async (tab) => {
    await tab.choose('Set A', [
      textFile('1.txt', 'Ærø'),
      latin('2.txt', 'Crème'),
      latin('3.txt', 'Größe'),
      textFile('4.txt', '北京'),
    ]);
    await tab.sees('2 items left out');
    assert.doesNotMatch((await tab.texts(`${SET_A} .notice`)).join(), /windows-1252|option/);
    await tab.pick('Encoding of 2 files', 'Western (Windows)');
    await tab.sees('4 documents', SET_A);
    await tab.press('Contents of Set A');
    await tab.sees('Größe');
    assert.deepEqual(await tab.texts('.contents-list .excerpt'), ['Ærø', 'Crème', 'Größe', '北京']);
  });

  itIn('Match', 'keeps the id and the ticked columns when the encoding changes their headings', async (tab) => {
    await tab.choose(
      'Set A',
      latin('sizes.csv', 'id,Schlüssel,Größe,Farbe,Ware\n1,k1,groß,rot,Topf\n2,k2,klein,blau,Pfanne'),
    );
    await tab.pick('Encoding', 'Western (Mac)');
    await tab.pick('Id column', 'Schl');
    await tab.sees('k1', '.glimpse');
    await tab.press('Farbe');
    await tab.until(() => !document.querySelector('[aria-busy=true]'));
    await tab.pick('Encoding', 'Western (Windows)');
    await tab.sees('Größe', '.preview');
    await tab.until(() => !document.querySelector('[aria-busy=true]'));
    assert.equal(await tab.picked('Id column'), 'Schlüssel');
    assert.deepEqual(await tab.texts('.preview label:has(:checked:is(input))'), ['Größe', 'Ware']);
  });
}
