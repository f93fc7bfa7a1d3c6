export function Figures({ figures }: { figures: [value: number | string, label: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([value, label]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value.toLocaleString('en')}</dd>
        </div>
      ))}
    </dl>
  );
}
