import { range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

/** The numbers below `count`, in an order that is random but the same every time. */
export function shuffledOrder(count: number): number[] {
  return shuffler(randomLcg(0.5))(range(count));
}
