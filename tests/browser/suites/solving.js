import assert from 'node:assert/strict';
import { strFromU8, unzipSync } from 'fflate';
import { mirroredImages, textFile, translatedDocuments } from '../planted-files.js';

export function solvingTests(itOnPage) {
  /** A sample's true partners share a name, but for a number in front or a side behind. */
  async function checkScore(demo) {
    const [right, total] = (await demo.verdict.textContent())
      .match(/(\d+) of (\d+) right/)
      .slice(1)
      .map(Number);
    const stem = (name) => name.replace(/^\d{3}-| \((left|right)\)$/, '');
    await demo.show('All');
    const rows = await demo.rows();
    assert.equal(rows.filter(([a]) => a !== 'No partner').length, total);
    assert.equal(rows.filter(([a, b]) => stem(a) === stem(b)).length, right);
    await demo.button('By input').click();
    const onDiagonal = (await demo.brightestColumns(total)).filter((column, row) => column === row);
    assert.ok(onDiagonal.length < total / 4, 'one side is shuffled');
    return { right, total };
  }

  for (const [title, hints] of [
    ['English and Chinese pages', /Hints were used/],
    ['Animals and their negatives', /hints were used/i],
    ['Food cut in half', /hints were used/i],
  ]) {
    itOnPage(
      `solves the sample “${title}”, and scores it truthfully`,
      async (demo) => {
        await demo.button(title).click();
        await demo.waitForStatus('Found');
        const { right, total } = await checkScore(demo);
        assert.ok(right > total / 2, `${right} of ${total}`);
        assert.match(await demo.verdict.textContent(), hints);
      },
      title.startsWith('English') ? { opensSample: true } : {},
    );
  }

  itOnPage('solves by the method and the hints chosen, and reports it', async (demo) => {
    await demo.button('Catalogues').click();
    await demo.verdict.getByText('Hints were used:').waitFor();
    await demo.button('Options').click();
    await demo.page.getByRole('checkbox', { name: 'Use hints' }).uncheck();
    await demo.verdict.getByText('No hints were used').waitFor();

    await demo.match(translatedDocuments(12));
    await demo.verdict.getByText('Solver’s report').click();
    await demo.chooseMethod('CKS as in the paper');
    await demo.verdict.getByText('cks', { exact: true }).waitFor();
    const cosineReport = await demo.verdict.textContent();
    await demo.page.getByRole('combobox', { name: 'Kernel' }).selectOption({ label: 'Gaussian' });
    await demo.waitForStatus('Found');
    assert.notEqual(await demo.verdict.textContent(), cosineReport);
  });

  itOnPage('offers the compared methods, and says that they cannot use decisions', async (demo) => {
    await demo.match(translatedDocuments(12));
    await demo.decide('a1.txt', 'No partner');
    await demo.button('Options').click();
    await demo.verdict.getByText('Solver’s report').click();
    for (const [name, label] of Object.entries({
      ks: 'Kernelized Sorting',
      'ks-p': 'Kernelized Sorting, p-smooth',
      lsom: 'Least-squares object matching',
      manifold: 'Manifold alignment',
      cca: 'Canonical correlation',
      length: 'Length (documents only)',
    })) {
      await demo.chooseMethod(label);
      await demo.verdict.getByText(name, { exact: true }).waitFor();
      await demo.page.getByRole('alert').getByText(`“${label}” cannot use your 1 decision`).waitFor();
    }
    assert.doesNotMatch(await demo.verdict.textContent(), /builds on/);
    assert.equal(Object.fromEntries(await demo.rows())['a1.txt'], 'No partner');

    await demo.chooseMethod('CKS with refinement');
    await demo.verdict.getByText('builds on 1 decision').waitFor();
    assert.equal(await demo.page.getByText('cannot use your').count(), 0);
  });

  itOnPage('marks a result as out of date, with the settings that it came from', async (demo) => {
    await demo.match(translatedDocuments(12));
    const outOfDate = demo.page.getByText('This result came from: CKS with refinement · Automatic kernel');
    await demo.button('Options').click();
    await demo.cancelNextRun();
    await demo.chooseMethod('Kernelized Sorting');
    await demo.waitForStatus('Cancelled');
    await outOfDate.waitFor();
    await demo.reload();
    await outOfDate.waitFor();
    await demo.solveAgain();
    assert.equal(await demo.page.getByText('Out of date').count(), 0);
  });

  itOnPage('suggests the default method after a weak one, and runs a sample on its own settings', async (demo) => {
    await demo.button('Country names').click();
    await demo
      .zone('A')
      .getByText(/2\d\d documents/)
      .waitFor();
    await demo.button('Options').click();
    await demo.chooseMethod('Length (documents only)');
    const warning = demo.alert('“Length (documents only)” found no clear correspondence');
    await warning.getByRole('button', { name: 'Use the default method' }).click();
    await demo.verdict.getByText('Hints were used:').waitFor();

    await demo.chooseMethod('Length (documents only)');
    await demo.button('Ferry routes').click();
    await demo.waitForPairs(60);
    assert.equal(await demo.page.getByRole('alert').count(), 0);
  });

  itOnPage('refuses to match images by length', async (demo) => {
    await demo.match(await mirroredImages(4));
    await demo.button('Options').click();
    await demo.chooseMethod('Length (documents only)');
    await demo.alert('failed. It is here for comparison').filter({ hasText: 'for documents only' }).waitFor();
  });

  itOnPage('cancels a first run, keeps the files, and fills the progress bar as it runs again', async (demo) => {
    const { a, b } = translatedDocuments(60);
    await demo.choose('A', a);
    await demo.waitForStatus('as soon as the files are in');
    await demo.cancelNextRun();
    await demo.choose('B', b);
    await demo.waitForStatus('Cancelled');
    assert.equal(await demo.list.count(), 0);
    const seen = await demo.page.getByRole('progressbar', { name: 'Matching' }).evaluateHandle((bar) => {
      const values = [];
      new MutationObserver(() => values.push(bar.value)).observe(bar, { attributes: true });
      return values;
    });
    await demo.button('Solve again').click();
    await demo.waitForPairs(60);
    const values = await seen.jsonValue();
    assert.deepEqual(
      values,
      values.toSorted((first, second) => first - second),
    );
    assert.ok(
      values.some((value) => value > 0 && value < 1),
      String(values),
    );
    assert.equal(values.at(-1), 1);
  });

  itOnPage('does not say that hints helped an unreliable result', async (demo) => {
    const filesOf = (texts) => texts.map((text) => textFile(`${text}.txt`, text));
    await demo.match({
      a: filesOf(['red fox', 'blue whale', 'green frog']),
      b: filesOf(['red car', 'grey sky', 'tall tree']),
    });
    const verdict = await demo.verdict.textContent();
    assert.match(verdict, /Hints were used: .* was not enough/);
    assert.doesNotMatch(verdict, /helped|is reliable/);
  });

  itOnPage('says so when the sets give nothing to go by', async (demo) => {
    const copies = (text) => Array.from({ length: 12 }, (_, index) => textFile(`${text}${index}.txt`, text));
    await demo.match({ a: copies('same'), b: copies('gleich') });
    await demo.alert('No pair is likely').getByRole('button', { name: 'Show the best guesses' }).click();
    await demo.waitForPairs(12);
    await demo.page.getByRole('alert').getByText('Do not rely on these pairs').waitFor();
    assert.equal(await demo.page.getByRole('button', { name: /^Accept/ }).count(), 0);
    await demo.button('Pairs as TMX').click();
    await demo.alert('pairs.tmx could not be written').waitFor();
    const workbook = unzipSync(await demo.exported('Pairs as Excel'));
    assert.match(
      Object.values(workbook)
        .map((part) => strFromU8(part))
        .join(),
      /not reliable|unreliable/i,
    );
  });
}
