import { opposite, SIDES } from '../problem.ts';
import { WeightBar } from '../reasons/WeightBar.tsx';
import { Differences } from './Differences.tsx';
import type { FieldRow } from './field-rows.ts';

const READABLE_LENGTH = 20_000;

/** Two records, or two nodes, field against field. Only records have words in common, and weights. */
export function FieldTable({ rows, areRecords }: { rows: FieldRow[]; areRecords: boolean }) {
  return (
    <div class="fields">
      <table aria-label="The two items compared">
        <tbody>
          {rows.map((row, position) => (
            <tr key={position}>
              {SIDES.map((side) => {
                const others =
                  areRecords && row.isCompared ? [row[opposite(side)].map(({ text }) => text).join(' ')] : [];
                return (
                  <td key={side}>
                    {row[side].flatMap(({ heading, text }) => [
                      <div key={`heading ${heading}`} class="muted">
                        {heading}
                      </div>,
                      <div key={`text ${heading}`} dir="auto">
                        <Differences text={text.slice(0, READABLE_LENGTH)} others={others} />
                      </div>,
                    ])}
                  </td>
                );
              })}
              {areRecords && <td class="weighed">{row.weight !== undefined && <WeightBar weight={row.weight} />}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
