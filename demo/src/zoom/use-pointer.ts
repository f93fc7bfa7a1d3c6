import { useState } from 'preact/hooks';

/** Where on an element a tooltip should point. Spread `tracking` over the element. */
export function usePointer() {
  const [pointer, setPointer] = useState<{ x: number; y: number } | undefined>(undefined);
  const follow = (event: PointerEvent) => setPointer({ x: event.offsetX, y: event.offsetY });
  const forget = () => setPointer(undefined);
  const tracking = {
    onPointerDown: follow,
    onPointerMove: follow,
    // A finger leaves as soon as it lifts, so its tooltip stays until the focus moves on.
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType === 'touch' || forget(),
    onPointerCancel: forget,
    onBlur: forget,
  };
  return { pointer, tracking };
}
