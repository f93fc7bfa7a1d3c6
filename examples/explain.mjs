// Asks why a list was given its partner, and what speaks for another one.
import { explain, match } from 'convex-kernelized-sorting';
import { chinese, english } from './shopping-lists.mjs';

const result = await match(english, chinese);
const pairs = [result.pairs[0], { a: 0, b: result.pairs[1].b }];

for (const [k, { terms, neighbours }] of (await explain(english, chinese, result, pairs)).entries()) {
  console.log(`${english.documents[pairs[k].a]} | ${chinese.documents[pairs[k].b]}`);
  console.log(`  terms: ${terms.map(({ a, b }) => `${a} = ${b}`).join(', ')}`);
  console.log(`  pairs near to both: ${neighbours.length}`);
}
