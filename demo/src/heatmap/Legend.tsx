import { percent } from '../format.ts';
import { CSS_GRADIENT } from './colour-scale.ts';

export function Legend({ decades }: { decades: number }) {
  const ticks = Array.from({ length: decades + 1 }, (_, step) => percent(10 ** (step - decades)));
  return (
    <div class="legend fill" role="img" aria-label={`Weight, from ${ticks[0]} in black to 100% in pale yellow`}>
      <div class="ramp" style={{ background: CSS_GRADIENT }} />
      <div class="ticks">
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </div>
    </div>
  );
}
