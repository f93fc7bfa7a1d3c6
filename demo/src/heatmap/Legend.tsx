import { GRADIENT_STOPS, TICKS } from './colour-scale.ts';

export function Legend() {
  return (
    <div class="legend" role="img" aria-label={`Weight, from ${TICKS[0]} in black to 100% in pale yellow`}>
      <div class="ramp" style={{ background: `linear-gradient(to right, ${GRADIENT_STOPS.join()})` }} />
      <div class="ticks">
        {TICKS.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </div>
    </div>
  );
}
