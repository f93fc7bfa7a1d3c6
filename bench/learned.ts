// What a match gives back besides its pairs, which docs/learned.md describes.
import { Command } from 'commander';
import { glossaryTargets } from './learned/glossaries.js';
import { transferTargets } from './learned/transfer.js';
import { mapTargets } from './learned/vector-maps.js';
import { pattern } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { writeSection } from './lib/docs.js';
import { formatTable, printTable } from './lib/table.js';
import { judgeTargets } from './lib/targets.js';

const CORPORA = ['bible', 'europarl', 'pairs/git-messages-de'];
const TABLES = { glossaries: glossaryTargets, transfer: transferTargets, maps: mapTargets };

const command = new Command('npm run bench:learned --')
  .argument('<data folder>', `holds ${CORPORA.join(', ')}`)
  .option('--only <regex>', `run the tables (${Object.keys(TABLES).join(', ')}) that match`, pattern, /(?:)/)
  .option('--write', 'put the tables into docs/learned.md')
  .showHelpAfterError()
  .parse();
const { only, write } = command.opts<{ only: RegExp; write?: boolean }>();
const data = dataFolder(command.args[0], CORPORA);
const chosen = Object.entries(TABLES).filter(([name]) => only.test(name));
if (chosen.length === 0) command.error('No table matches.');

for (const [name, measure] of chosen) {
  const rows = (await measure(data)).map(({ cells, target }) => {
    const [{ Met }] = target ? judgeTargets([target]) : [{ Met: '' }];
    return { ...cells, Target: target ? `${target.measure} ${target.wanted}` : '', Met };
  });
  printTable(name, rows);
  if (write) writeSection('learned.md', name, formatTable(rows));
}
