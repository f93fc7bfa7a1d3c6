import type { ComponentChildren } from 'preact';

interface Props {
  children: ComponentChildren;
  takes: 'file' | 'files' | 'folder';
  onFiles: (files: File[]) => void;
}

export function FileButton({ children, takes, onFiles }: Props) {
  return (
    <label class="button">
      {children}
      <input
        class="visually-hidden"
        type="file"
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: true })}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles([...input.files]);
          // Otherwise choosing the same files again fires no event.
          input.value = '';
        }}
      />
    </label>
  );
}
