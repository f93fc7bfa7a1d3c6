import { nameParts } from './name-parts.ts';

/** Where there is too little room, the part that other names share is cut first. */
export function Name({ names, index, isCramped }: { names: string[]; index: number; isCramped?: boolean }) {
  const [shared, own] = nameParts(names, index, isCramped ? 1 : undefined);
  return (
    <span class="name" title={names[index]} dir="auto">
      {shared ? (
        <span class="parted">
          <span class="shared">{shared}</span>
          <span class="own">{own}</span>
        </span>
      ) : (
        own
      )}
    </span>
  );
}
