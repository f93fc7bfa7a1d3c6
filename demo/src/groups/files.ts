// The files that groups can be exported as.
import { formatGroups } from 'convex-kernelized-sorting/files';
import { csvText } from '../export/csv.ts';
import type { ExportFile } from '../export/ExportButtons.tsx';
import { workbookBlob } from '../export/workbook.ts';
import type { Slot } from '../workspace/project.ts';
import { type GroupReview, isGroup } from './reviewing.ts';

/** The groups as the list shows them. */
const amended = ({ clusters, grouping }: GroupReview) => ({
  groups: clusters
    .filter(isGroup)
    .map(({ items, status, confidence }) => ({ items, confidence: status === 'confirmed' ? 1 : confidence })),
  report: grouping.result.report,
});

/** How many items each file still has. */
function filesLeft({ read, removed }: Slot) {
  let end = 0;
  return read?.files
    ?.map((file) => {
      const start = end;
      end += file.items;
      return { ...file, items: file.items - removed.filter((item) => item >= start && item < end).length };
    })
    .filter(({ items }) => items > 0);
}

export function groupFiles(review: GroupReview, slot: Slot): ExportFile[] {
  const { names, set, columns } = review.collection;
  const request = () => [amended(review), { names, set, columns, files: filesLeft(slot) }] as const;
  const tables = [
    { title: 'Rows with groups', stem: 'groups', unique: false },
    { title: 'One row a group', stem: 'unique', unique: true },
  ].flatMap(({ title, stem, unique }) => [
    {
      label: `${title} as CSV`,
      name: `${stem}.csv`,
      write: async () => csvText(await formatGroups(...request(), { unique })),
    },
    { label: `${title} as Excel`, name: `${stem}.xlsx`, write: () => workbookBlob('groups', ...request(), { unique }) },
  ]);
  const json = async () =>
    new Blob([await formatGroups(...request(), { format: 'json' })], { type: 'application/json' });
  return [...tables, { label: 'Groups as JSON', name: 'groups.json', write: json }];
}
