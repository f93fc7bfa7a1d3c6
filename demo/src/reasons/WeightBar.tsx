/** In log odds: a weight this large fills half of its side of the bar. Every pair has the same scale. */
const HALF_FULL = 3;

/** How much a comparison speaks for a pair, to the right, or against it, to the left. */
export function WeightBar({ weight }: { weight: number }) {
  const size = Math.abs(weight);
  const way = weight < 0 ? 'against' : 'for';
  const label = size < 0.05 ? 'Counts neither way' : `Counts ${size.toFixed(1)} ${way}`;
  return (
    <span
      class="weight"
      role="img"
      aria-label={label}
      title={`${label}, in log odds`}
      data-way={way}
      style={{ '--share': size / (size + HALF_FULL) }}
    />
  );
}
