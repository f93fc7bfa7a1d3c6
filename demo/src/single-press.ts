/**
 * Handlers for a button whose press brings something else under it. The second click of a double click, and the
 * repeats of a held key, would act on what the user has not yet seen.
 */
export const singlePress = (act: () => void) => ({
  onClick: ({ detail }: MouseEvent) => detail > 1 || act(),
  onKeyDown: (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault(),
});
