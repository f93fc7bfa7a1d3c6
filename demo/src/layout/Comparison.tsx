import { useMemo, useState } from 'preact/hooks';
import { download } from '../export/download.ts';
import { errorMessage } from '../format.ts';
import type { Collection } from '../problem.ts';
import { layoutCsv, mosaicPng } from './layout-files.ts';
import { MosaicView } from './MosaicView.tsx';
import { inInputOrder, mosaicOf, type Position } from './mosaic.ts';
import { describeTiles, tilesOf } from './tiles.ts';

interface Props {
  collection: Collection;
  positions: Position[];
  about?: string;
}

/** A mosaic this many times as wide as it is high gets the page's whole width. */
const WIDE = 2;

/** A layout before and after, and its exports. */
export function Comparison({ collection, positions, about }: Props) {
  const [problem, setProblem] = useState('');
  const tiles = useMemo(() => tilesOf(collection), [collection]);
  const after = useMemo(() => mosaicOf(positions), [positions]);
  const before = useMemo(() => inInputOrder(after), [after]);

  async function save(name: string, write: () => Blob | Promise<Blob>) {
    try {
      download(name, await write());
      setProblem('');
    } catch (error) {
      setProblem(`${name} could not be written. ${errorMessage(error)}`);
    }
  }

  return (
    <>
      <div class={after.cols >= WIDE * after.rows ? 'columns stacked' : 'columns'}>
        <MosaicView title="Before" caption="In input order" collection={collection} tiles={tiles} mosaic={before} />
        <MosaicView title="After" caption="By similarity" collection={collection} tiles={tiles} mosaic={after} />
      </div>
      <div class="bar spread">
        <p class="muted small">{about ?? describeTiles(collection)} Scroll to zoom.</p>
        <fieldset class="bar" aria-label="Export">
          <span class="muted small">Export</span>
          <button
            type="button"
            class="button primary"
            onClick={() => save('mosaic.png', () => mosaicPng(after, tiles))}
          >
            Mosaic as PNG
          </button>
          <button
            type="button"
            class="button"
            onClick={() => save('layout.csv', () => layoutCsv(collection, positions))}
          >
            Positions as CSV
          </button>
        </fieldset>
      </div>
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
