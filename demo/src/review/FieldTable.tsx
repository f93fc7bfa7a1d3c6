import { opposite, SIDES } from '../problem.ts';
import { Differences } from './Differences.tsx';
import type { FieldRow } from './field-rows.ts';

const READABLE_LENGTH = 20_000;

/** Two records, or two nodes, field against field. */
export function FieldTable({ rows, marksDifferences }: { rows: FieldRow[]; marksDifferences: boolean }) {
  return (
    <div class="fields">
      <table aria-label="The two items compared">
        <tbody>
          {rows.map((row, position) => (
            <tr key={position}>
              {SIDES.map((side) => {
                const text = row[side]?.text.slice(0, READABLE_LENGTH) ?? '';
                const others = marksDifferences && row.isCompared ? [row[opposite(side)]?.text ?? ''] : [];
                return (
                  <td key={side}>
                    <div class="muted">{row[side]?.heading}</div>
                    <div dir="auto">
                      <Differences text={text} others={others} />
                    </div>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
