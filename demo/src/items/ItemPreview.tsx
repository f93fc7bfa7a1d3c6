import type { Picture } from 'convex-kernelized-sorting';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasContext } from '../canvas-context.ts';
import type { Collection } from '../input/read-collection.ts';

interface Props {
  collection: Collection;
  index: number;
}

const EXCERPT_LENGTH = 240;

/** What an item holds: a thumbnail, or the opening of its text. */
export function ItemPreview({ collection: { set }, index }: Props) {
  const picture = 'images' in set ? set.images[index] : undefined;
  if (picture) return <Thumbnail picture={picture} />;
  const text = 'documents' in set ? set.documents[index] : undefined;
  return (
    <span class="excerpt" dir="auto">
      {text?.trimStart().slice(0, EXCERPT_LENGTH) || <i>Empty file</i>}
    </span>
  );
}

function Thumbnail({ picture: { width, height, data } }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    canvasContext(canvas.current).putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [width, height, data]);
  return <canvas class="thumbnail" ref={canvas} width={width} height={height} />;
}
