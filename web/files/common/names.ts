const collator = new Intl.Collator('en', { numeric: true });

/** Puts "2" before "10", whatever the user's locale. */
export function compareNames(first: string, second: string): number {
  return collator.compare(first, second) || Number(first > second) - Number(first < second);
}

/** The folders that every path starts with, including the last slash. */
export function sharedFolder(paths: string[]): string {
  const parent = (path: string) => path.replace(/[^/]*\/?$/, '');
  let folder = parent(paths[0] ?? '');
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = parent(folder);
  }
  return folder;
}

/** Numbers the repeats, as in "cat (2)". A name that occurs once is never changed. */
export function makeUnique(names: string[]): string[] {
  const given = new Set(names);
  if (given.size === names.length) return names;
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumber.get(name) ?? 0) + 1;
    while (number > 1 && given.has(`${name} (${number})`)) number++;
    lastNumber.set(name, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}

/** The fields that any of the records has, in the order of their first appearance. */
export function headingsOf(records: object[]): string[] {
  const headings = new Set<string>();
  for (const record of records) for (const heading of Object.keys(record)) headings.add(heading);
  return [...headings];
}
