import { match } from 'convex-kernelized-sorting';
import { a, b } from './sets.js';

export const findPartners = async () => (await match(a, b)).pairs.map((pair) => pair.b).join();
