import { useMemo, useState } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { download } from '../export/download.ts';
import { errorMessage } from '../format.ts';
import { onceEach } from '../memo.ts';
import type { Collection } from '../problem.ts';
import { OutOfDate } from '../run/OutOfDate.tsx';
import type { Placement } from '../workspace/project.ts';
import { collectionOf } from '../workspace/views.ts';
import { ZOOM_HINT } from '../zoom/use-zoom.ts';
import { layoutCsv, mosaicPng } from './layout-files.ts';
import { MosaicView } from './MosaicView.tsx';
import { inInputOrder, type Mosaic, mosaicOf } from './mosaic.ts';
import { describeTiles, tilesOf } from './tiles.ts';

interface Props extends ProjectProps {
  collection: Collection;
  placement: Placement;
}

/** A mosaic this many times as wide as it is high gets the page's whole width. */
const WIDE = 2;

const tilesFor = onceEach(tilesOf);

/** A layout before and after, and its exports. */
export function Comparison({ engine, project, collection, placement }: Props) {
  const [problem, setProblem] = useState('');
  const tiles = tilesFor(collection);
  const after = useMemo(() => mosaicOf(placement.positions), [placement]);
  const before = useMemo(() => inInputOrder(after), [after]);

  async function save(name: string, write: (items: Collection, mosaic: Mosaic) => Blob | Promise<Blob>) {
    try {
      // The press itself may have applied a word or a size that was being typed.
      await engine.solver.settled();
      const { inputs, placement: shown } = engine.project.get();
      const items = collectionOf(inputs.slots[0]);
      if (!items || !shown) throw new Error('There is no layout.');
      download(name, await write(items, mosaicOf(shown.positions)));
      setProblem('');
    } catch (error) {
      setProblem(`${name} could not be written. ${errorMessage(error)}`);
    }
  }

  return (
    <div class="result" data-result>
      {/* Above all that a new layout moves, so that a button stays under the pointer while it is pressed. */}
      <div class="bar spread">
        <p class="muted small fill">
          {project.inputs.sample?.description ?? describeTiles(collection)} {ZOOM_HINT}
        </p>
        <fieldset class="bar" aria-label="Export">
          <span class="muted small">Export</span>
          <button
            type="button"
            class="button primary"
            onClick={() => save('mosaic.png', (items, mosaic) => mosaicPng(mosaic, tilesFor(items)))}
          >
            Mosaic as PNG
          </button>
          <button type="button" class="button" onClick={() => save('layout.csv', layoutCsv)}>
            Positions as CSV
          </button>
        </fieldset>
      </div>
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
      <OutOfDate project={project} />
      <div class={after.cols >= WIDE * after.rows ? 'mosaics stacked' : 'mosaics'}>
        <MosaicView title="After" caption="By similarity" collection={collection} tiles={tiles} mosaic={after} />
        <MosaicView title="Before" caption="In input order" collection={collection} tiles={tiles} mosaic={before} />
      </div>
    </div>
  );
}
