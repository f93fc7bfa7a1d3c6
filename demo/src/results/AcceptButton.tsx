import { counted } from '../format.ts';
import { singlePress } from '../single-press.ts';

export function AcceptButton({ count, noun, onPress }: { count: number; noun: string; onPress: () => void }) {
  if (count === 0) return null;
  return (
    <button type="button" class="button primary accept" {...singlePress(onPress)}>
      Accept {counted(count, `sure ${noun}`)}
    </button>
  );
}
