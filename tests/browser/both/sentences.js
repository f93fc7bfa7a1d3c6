import assert from 'node:assert/strict';
import { DOMParser } from 'linkedom';
import { textFile, translate, translatedDocuments } from '../planted-files.js';

/** The two texts of each unit in the exported translation memory. */
async function unitsIn(tab) {
  const memory = new DOMParser().parseFromString(String(await tab.exported('Links as TMX')), 'text/xml');
  return [...memory.querySelectorAll('tu')].map((unit) =>
    [...unit.querySelectorAll('seg')].map((seg) => seg.textContent),
  );
}

/** How many sentences of each side the selected line has. */
const selectedShape = (tab) =>
  tab.page.$$eval('[aria-selected=true] .sentences', (sides) => sides.map((side) => side.querySelectorAll('p').length));

/** Breaks a planted document into numbered sentences, at the same words in either alphabet. */
function inSentences({ name, buffer }) {
  const words = String(buffer).split(' ');
  const sentences = [];
  while (words.length > 0) sentences.push(words.splice(0, 3 + ((words.length * 7) % 11)).join(' '));
  return textFile(name, sentences.map((sentence) => `${sentence[0].toUpperCase()}${sentence.slice(1)}.`).join(' '));
}

export function sentenceTests(itIn) {
  itIn('Sentences', 'merges, splits and confirms sentences by key, and saves, undoes and exports them', async (tab) => {
    await tab.solved();
    await tab.sees('This result is reliable');
    const doubtful = await tab.texts('[data-doubtful=true] .sentences p');
    const units = await unitsIn(tab);
    assert.ok(units.some(([a, b]) => a === 'The current was not on the map.' && b.startsWith('Le courant n’était')));
    assert.ok(doubtful.length > 0);
    assert.deepEqual(
      doubtful.filter((sentence) => units.flat().join().includes(sentence)),
      [],
    );

    await (await tab.find('[role=option]', 'The ferry still leaves')).click();
    await tab.keys('m');
    assert.deepEqual(await selectedShape(tab), [2, 2]);
    await tab.reload();
    await tab.solveAgain();
    assert.match((await unitsIn(tab)).at(-1)[0], /^The ferry still leaves .* coffee pot\.$/);
    await tab.keys('s', 's');
    assert.deepEqual(await selectedShape(tab), [1, 0]);
    await tab.keys('z', 'z', 'z');
    await tab.hasDecisions(0);
    await tab.solveAgain();

    await tab.press(`Accept ${(await tab.texts('.figures dd'))[0]} sure links`);
    for (let left = 20; left > 0 && (await tab.texts('[data-doubtful=true]')).length > 0; left--)
      await tab.keys('d', 'c');
    assert.ok((await unitsIn(tab)).length > units.length);
  });

  itIn('Match', 'goes from matched documents, or from two folders, to their sentences', async (tab) => {
    const { a, b } = translatedDocuments(16);
    const texts = { a: a.map(inSentences), b: b.map(inSentences) };
    async function checkUnits() {
      await tab.solved();
      await tab.fill('Language of A', 'fi');
      await tab.fill('Language of B', 'FI');
      await tab.press('Links as TMX');
      await tab.sees('“Language of B” is the same language');
      await tab.fill('Language of B', 'ru');
      const units = await unitsIn(tab);
      assert.ok(units.length > 100, `only ${units.length} links are sure`);
      const letters = (text) => text.toLowerCase().replaceAll('.', '');
      assert.deepEqual(
        units.filter(([first, second]) => translate(letters(first)) !== letters(second)),
        [],
      );
    }
    await tab.match(texts);
    await tab.press('Align their sentences');
    await tab.sees('Took the documents');
    await checkUnits();

    await tab.keys('c');
    for (const set of ['Text A', 'Text B']) await tab.press(`Clear ${set}`);
    await tab.choose('Text A', texts.a);
    await tab.choose('Text B', texts.b);
    await checkUnits();
    await tab.hasDecisions(1);
  });
}
