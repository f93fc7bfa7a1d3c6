import { nameParts } from './name-parts.ts';

/** Where there is too little room, the part that other names share is cut first. */
export function Name({ names, index }: { names: string[]; index: number }) {
  const [shared, own] = nameParts(names, index);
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
