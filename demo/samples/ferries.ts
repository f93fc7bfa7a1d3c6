import { cross, range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import type { Sample } from '../src/sample/types.ts';
import { shuffledOrder } from '../src/shuffle.ts';
import { jsonLines, shuffled } from './table-sets.ts';

const STARTS = ['Ash', 'Brin', 'Cor', 'Dun', 'Els', 'Far', 'Gull', 'Har', 'Isk', 'Kel'];
const ENDS = ['wick', 'mere', 'holm', 'by', 'ness', 'voe'];
/** One route in this many is missing from the second timetable. */
const DROPPED = 20;

export function ferries(): Sample {
  const integers = randomInt.source(randomLcg(0.75));
  const ports = cross(STARTS, ENDS, (start, end) => start + end);
  const codes = shuffledOrder(ports.length).map((number) => `port ${number + 1}`);
  const routes = ports.flatMap((_, from) => {
    const ends = new Set(range(integers(3, 8)()).map(() => (from + integers(1, ports.length)()) % ports.length));
    return Array.from(ends, (to) => ({ from, to, weight: integers(1, 15)() }));
  });
  const timetable = (names: string[], listed: typeof routes) =>
    listed.map(({ from, to, weight }) => ({ source: `${names[from]}`, target: `${names[to]}`, weight }));
  const later = shuffled(routes)
    .filter((_, position) => position % DROPPED > 0)
    .map((route) => ({ ...route, weight: route.weight + integers(2)() }));
  return {
    description: 'Weekly sailings between invented ports, and a later timetable that gives only codes for them.',
    reading: { directed: true },
    sets: [jsonLines('named.jsonl', timetable(ports, routes)), jsonLines('coded.jsonl', timetable(codes, later))],
    answer: Object.fromEntries(ports.map((port, index) => [port, `${codes[index]}`])),
  };
}
