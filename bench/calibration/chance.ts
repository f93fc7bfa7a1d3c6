// Small random choices.
import type { Random } from '../lib/random.js';

export const oneOf = <T>(choices: readonly T[], random: Random): T => choices[Math.floor(random() * choices.length)];

export const between = (low: number, high: number, random: Random): number => low + (high - low) * random();

/** Every doubling is as likely as any other. */
export const logBetween = (low: number, high: number, random: Random): number => low * (high / low) ** random();
