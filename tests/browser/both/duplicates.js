import assert from 'node:assert/strict';
import { group } from 'd3-array';
import { csvFile, people, shuffled } from '../planted-files.js';

/** Forty people, of whom the first is there three times and the next five twice. */
function members() {
  const rows = people(40).flatMap(({ name, town, fee }, number) =>
    [name, name.toUpperCase(), `${name} jr`]
      .slice(0, number === 0 ? 3 : number < 6 ? 2 : 1)
      .map((spelled, copy) => [`p${number}${'xyz'[copy]}`, spelled, town, fee]),
  );
  return csvFile('members.csv', [['id', 'name', 'town', 'fee'], ...shuffled(rows)]);
}

async function groupsIn(tab) {
  const rows = await tab.exportedTable('Rows with groups as CSV');
  const all = Array.from(group(rows, (row) => row.group).values(), (each) =>
    each
      .map(({ id }) => id)
      .sort()
      .join(' '),
  );
  return all.filter((ids) => ids.includes(' ')).sort();
}

export function duplicateTests(itIn) {
  itIn('Duplicates', 'confirms, splits and merges groups, and saves, undoes and exports them', async (tab) => {
    await tab.press('Club members');
    await tab.sees('stand for', '.verdict');
    await tab.choose('List', members());
    await tab.solved('Found 6 groups');
    const found = ['p0x p0y p0z', 'p1x p1y', 'p2x p2y', 'p3x p3y', 'p4x p4y', 'p5x p5y'];
    assert.deepEqual(await groupsIn(tab), found);

    await tab.fill('Search the groups', 'p0x');
    await tab.press('Take out p0z');
    await tab.fill('Search the groups', 'p1x');
    await tab.keys('s');
    await tab.fill('Search the groups', 'p2x');
    await tab.fill('Find another to merge with', 'p3y');
    await tab.press('Merge with p3y');
    await tab.fill('Search the groups', 'p4x');
    await tab.keys('c');
    const decided = ['p0x p0y', 'p2x p2y p3x p3y', 'p4x p4y', 'p5x p5y'];
    assert.deepEqual(await groupsIn(tab), decided);
    await tab.reload();
    await tab.solveAgain();
    assert.deepEqual(await groupsIn(tab), decided);
    assert.equal((await tab.exportedTable('One row a group as CSV')).length, 47 - 6);
    assert.equal(String((await tab.exported('One row a group as Excel')).subarray(0, 2)), 'PK');

    await tab.keys('z', 'z', 'z', 'z');
    await tab.solveAgain();
    assert.deepEqual(await groupsIn(tab), found);
    const [, sure] = (await tab.texts('.accept'))[0].match(/Accept (\d+) sure group/);
    await tab.press('Accept');
    await tab.hasDecisions(Number(sure));
  });
}
