// Learns a glossary from two unlabelled sets, and matches three new documents with it.
import { glossary, match } from 'convex-kernelized-sorting';
import { chinese, english } from './shopping-lists.mjs';

const entries = await glossary(english, chinese, await match(english, chinese));
console.log(`${entries.length} entries, from ${entries[0].a} = ${entries[0].b}`);

const a = ['Buy coffee and honey.', 'We are out of soap.', 'Two lemons, please.'];
const b = ['请给我两个柠檬。', '买咖啡和蜂蜜。', '我们的肥皂用完了。'];
const { pairs } = await match({ documents: a }, { documents: b }, { glossary: entries });
for (const pair of pairs) console.log(a[pair.a], b[pair.b]);
