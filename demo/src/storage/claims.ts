// Which tab may write to which saved workspace.

const SESSION_KEY = 'cks-workspace';
/** After a reload, the page before may take a moment to let go. */
const WAIT_MILLISECONDS = 400;

/** Absent from pages that are not served securely. There, no tab writes to a workspace that it did not start. */
const locks: LockManager | undefined = navigator.locks;

const lockName = (id: string) => `cks-workspace ${id}`;

/** Takes a workspace for this tab until the page is left. Resolves to a way to let go sooner, or to nothing if it is taken. */
export function claim(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const hold = () => new Promise<void>((release) => resolve(release));
    const request = locks?.request(lockName(id), { signal: AbortSignal.timeout(WAIT_MILLISECONDS) }, hold);
    (request ?? Promise.reject()).catch(() => resolve(undefined));
  });
}

export async function isClaimed(id: string): Promise<boolean> {
  const { held = [] } = (await locks?.query()) ?? {};
  return held.some(({ name }) => name === lockName(id));
}

/** The workspace that this tab comes back to after a reload. */
export const tabWorkspace = {
  get: () => sessionStorage.getItem(SESSION_KEY),
  set: (id: string) => sessionStorage.setItem(SESSION_KEY, id),
};
