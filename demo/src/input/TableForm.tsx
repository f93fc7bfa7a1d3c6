import type { TableSummary } from 'convex-kernelized-sorting/files';
import type { ComponentChildren } from 'preact';
import { Select } from '../Select.tsx';
import type { Reading } from './reading.ts';

interface Props {
  table: TableSummary;
  isGraph: boolean;
  reading: Reading;
  onChange: (reading: Reading) => void;
  /** More to show under a column's heading. */
  children: (heading: string) => ComponentChildren;
}

const EDGE_ROLES = ['From', 'To', 'Weight'];

/** A table of vectors may have thousands. */
const MOST_COLUMNS_SHOWN = 200;

/** A table's first rows, with the choice of its id and its columns. */
export function TableForm({ table, isGraph, reading, onChange, children }: Props) {
  const { name, headings, preview } = table;
  const columns = reading.columns ?? table.columns;
  const idColumn = reading.idColumn ?? table.idColumn ?? false;
  const shown = headings.slice(0, MOST_COLUMNS_SHOWN);
  const choices = shown.map((heading) => ({ value: heading, label: heading }));

  function chooseId(next: string | false) {
    const others = reading.columns?.filter((column) => column !== next);
    onChange({ ...reading, idColumn: next, columns: others?.length ? others : undefined });
  }

  function use(heading: string, used: boolean) {
    onChange({
      ...reading,
      idColumn,
      columns: headings.filter((each) => (each === heading ? used : columns.includes(each))),
    });
  }

  /** A column that had another role trades places with the one that had this. */
  function chooseRole(role: number, heading: string | undefined) {
    const next = EDGE_ROLES.map((_, at) =>
      at === role ? heading : columns[at] === heading ? columns[role] : columns[at],
    );
    onChange({ ...reading, columns: next.filter((column) => column !== undefined) });
  }

  return (
    <div class="table-form small">
      <div class="bar">
        {isGraph ? (
          EDGE_ROLES.map((role, at) => (
            <Select<string | undefined>
              key={role}
              label={role}
              choices={role === 'Weight' ? [{ value: undefined, label: 'None' }, ...choices] : choices}
              value={columns[at]}
              onChange={(heading) => chooseRole(at, heading)}
            />
          ))
        ) : (
          <>
            <Select<string | false>
              label="Id column"
              choices={[{ value: false, label: 'None: number the rows' }, ...choices]}
              value={idColumn}
              onChange={chooseId}
            />
            <span class="muted">The ticked columns are matched on.</span>
          </>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
      <div class="preview" tabIndex={0}>
        <table aria-label={`First rows of ${name}`}>
          <thead>
            <tr>
              {shown.map((heading) => (
                <th key={heading} scope="col">
                  {isGraph || (heading === idColumn && !columns.includes(heading)) ? (
                    heading
                  ) : (
                    <label class="field">
                      <input
                        type="checkbox"
                        checked={columns.includes(heading)}
                        // There must be something to match on.
                        disabled={columns.length === 1 && columns[0] === heading}
                        onChange={({ currentTarget }) => use(heading, currentTarget.checked)}
                      />
                      {heading}
                    </label>
                  )}
                  {columns.includes(heading) && children(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.map((cells, row) => (
              <tr key={row}>
                {shown.map((heading, at) => (
                  <td key={heading} dir="auto" class={columns.includes(heading) ? undefined : 'muted'}>
                    {cells[at]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
