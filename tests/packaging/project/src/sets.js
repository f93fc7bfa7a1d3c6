const points = Array.from({ length: 20 }, (_, i) => [i * Math.sin(i * i), Math.sqrt(i) * Math.cos(3 * i)]);

/** Item j of `b` is item order[j] of `a`, turned by a right angle. */
const order = points.map((_, j) => (7 * j + 3) % points.length);

export const a = { vectors: points };
export const b = { vectors: order.map((i) => [points[i][1], -points[i][0]]) };
export const partners = points.map((_, i) => order.indexOf(i));
