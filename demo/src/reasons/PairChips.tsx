interface Props {
  label: string;
  pairs: { a?: string; b?: string }[];
}

export function PairChips({ label, pairs }: Props) {
  if (pairs.length === 0) return null;
  return (
    <div>
      <h3 class="muted">{label}</h3>
      <ul aria-label={label}>
        {pairs.map(({ a, b }, position) => (
          <li key={position} class="chip" title={`${a} ↔ ${b}`}>
            <bdi>{a}</bdi> ↔ <bdi>{b}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
