import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { libreOffice } from '../browsers.js';
import { asFolder, csvFile, textFile, translatedDocuments } from '../planted-files.js';

/** Names that a spreadsheet might change, or run. */
const AWKWARD = ['=1+2', 'Ærø; 北京', '-x'];
const NUMBER_LIKE = ['0007', '1.10', '1234567890123456789'];

/** Makes a decision of every kind, and solves again so that a rejected pair has left the table. */
async function review(demo, names = []) {
  await demo.pairAll();
  const { a, b, answer } = translatedDocuments(12);
  const nameOf = (item) => names[item] ?? `a${item}.txt`;
  await demo.choose('A', csvFile('a.csv', [['id', 'text'], ...a.map(({ buffer }, item) => [nameOf(item), buffer])]));
  await demo.choose('B', b);
  await demo.waitForPairs(12);
  await demo.decide(nameOf(0), 'Confirm');
  await demo.decide(nameOf(1), 'Reject');
  await demo.pairByHand(nameOf(3), answer['a5.txt']);
  await demo.solveAgain();
  await demo.decide(nameOf(1), 'Reject');
  await demo.decide(nameOf(2), 'No partner');
  await demo.waitForDecisions(5);
  return demo.decided();
}

async function undoAll(demo) {
  for (let step = 0; step < 5; step++) await demo.button('Undo').click();
  await demo.waitForDecisions(0);
}

async function assertReturns(demo, file, decided) {
  await demo.loadDecisions(file);
  await demo.waitForDecisions(decided.length);
  assert.deepEqual(await demo.decided(), decided);
  await demo.button('Undo').click();
  await demo.waitForDecisions(0);
}

export function roundTripTests(itOnPage) {
  itOnPage('takes only the real decisions back from each kind of export', async (demo) => {
    const decided = await review(demo, NUMBER_LIKE);
    const files = [];
    for (const [kind, name] of Object.entries({ CSV: 'pairs.csv', Excel: 'pairs.xlsx', JSON: 'pairs.json' })) {
      files.push(textFile(name, await demo.exported(`Pairs as ${kind}`)));
    }
    await demo.exported('Pairs as CSV');
    await demo.alert('A spreadsheet would change names such as “0007”').waitFor();
    await undoAll(demo);
    for (const file of files) await assertReturns(demo, file, decided);
  });

  itOnPage('asks before it takes a table without decisions as confirmed', async (demo) => {
    await demo.match(translatedDocuments(12));
    const table = textFile('pairs.csv', await demo.exported('Pairs as CSV'));
    assert.match(await demo.answer(false, () => demo.loadDecisions(table)), /Take all 12 rows as confirmed/);
    await demo.waitForDecisions(0);
    await demo.answer(true, () => demo.loadDecisions(table));
    await demo.waitForDecisions(12);
  });

  itOnPage(
    'takes them back after LibreOffice has opened and saved the CSV and the workbook',
    async (demo, context) => {
      // A CSV cannot keep a name that looks like a number, so those are in the test of the workbook alone.
      for (const [kind, extension, names, options] of [
        [
          'CSV',
          'csv',
          AWKWARD,
          ['--infilter=CSV:44,34,76', '--convert-to', 'csv:Text - txt - csv (StarCalc):59,34,76'],
        ],
        ['Excel', 'xlsx', [...NUMBER_LIKE, AWKWARD[0]], ['--convert-to', 'xlsx']],
      ]) {
        const decided = await review(demo, names);
        const name = `pairs.${extension}`;
        const folder = await asFolder(context, [textFile(name, await demo.exported(`Pairs as ${kind}`))]);
        const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
        await libreOffice.launch([profile, ...options, '--outdir', join(folder, 'saved'), join(folder, name)]);
        await undoAll(demo);
        await assertReturns(demo, join(folder, 'saved', name), decided);
        for (const side of ['A', 'B']) await demo.button(`Clear Set ${side}`).click();
      }
    },
    { skip: libreOffice.skip },
  );
}
