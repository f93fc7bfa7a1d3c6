// The programs under examples/.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { folderOf } from '../files/support/make.js';
import { ROOT } from './manual.js';

const OUTPUTS = {
  'glossary.mjs': [
    '24 entries, from rice = 大米',
    'Buy coffee and honey. 买咖啡和蜂蜜。',
    'We are out of soap. 我们的肥皂用完了。',
    'Two lemons, please. 请给我两个柠檬。',
  ],
  'explain.mjs': [
    'bread, milk, tofu, bananas, honey | 面包、牛奶、豆腐、香蕉、蜂蜜',
    '  terms: bananas = 香蕉, honey = 蜂蜜, tofu = 豆腐, milk = 牛奶, bread = 面包',
    '  pairs near to both: 5',
    'bread, milk, tofu, bananas, honey | 鸡蛋、豆腐、黄油、蘑菇',
    '  terms: tofu = 豆腐',
    '  pairs near to both: 3',
  ],
  'vector-map.mjs': ['quality 1.00 on 60 pairs', "least cosine of 20 new vectors with the second model's: 1.00"],
  'files.mjs': ['read back 150 pairs and 24 terms'],
};

for (const [name, lines] of Object.entries(OUTPUTS)) {
  test(`examples/${name} prints what it should`, async (context) => {
    const cwd = await folderOf(context, {});
    const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, 'examples', name)], { cwd });
    assert.deepEqual(stdout.trimEnd().split('\n'), lines);
    assert.deepEqual(readdirSync(cwd).sort(), name === 'files.mjs' ? ['memory.tmx', 'pairs.xlsx', 'terms.csv'] : []);
  });
}
