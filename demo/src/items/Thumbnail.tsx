import type { Picture } from 'convex-kernelized-sorting';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasContext } from '../canvas-context.ts';

export function Thumbnail({ picture: { width, height, data } }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    canvasContext(canvas.current).putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [width, height, data]);
  const longest = Math.max(width, height);
  const shape = { '--width': width / longest, '--height': height / longest };
  return <canvas class="thumbnail" ref={canvas} width={width} height={height} style={shape} />;
}
