import { range } from 'd3-array';
import { Name } from '../items/Name.tsx';
import type { Axis } from './arrangement.ts';

interface Props {
  along: 'rows' | 'cols';
  names: string[];
  axis: Axis;
  /** In CSS pixels: where the first cell starts, the side of a cell, and the side of the view. */
  start: number;
  step: number;
  size: number;
}

const LINE_HEIGHT = 14;

/** The names of the rows or columns in view: all of them where they fit, and otherwise evenly spaced ones. */
export function AxisNames({ along, names, axis: { itemAt }, start, step, size }: Props) {
  const stride = Math.ceil(LINE_HEIGHT / step);
  const first = Math.ceil(Math.max(0, -start / step - 0.5) / stride) * stride;
  const positions = size > 0 ? range(first, Math.min(itemAt.length, (size - start) / step - 0.5), stride) : [];
  return (
    <div class={`axis ${along}`} aria-hidden="true">
      {positions.map((position) => (
        <div key={position} style={{ '--at': `${start + (position + 0.5) * step}px` }}>
          <Name names={names} index={itemAt[position] ?? 0} isCramped />
        </div>
      ))}
    </div>
  );
}
