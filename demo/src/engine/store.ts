import { useLayoutEffect, useState } from 'preact/hooks';

export interface Store<State> {
  get(): State;
  update(change: (state: State) => State): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (state: State, before: State) => void): () => void;
}

export function createStore<State>(initial: State): Store<State> {
  let state = initial;
  const listeners = new Set<(state: State, before: State) => void>();
  return {
    get: () => state,
    update(change) {
      const before = state;
      state = change(state);
      if (state !== before) for (const listener of listeners) listener(state, before);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<State>(store: Store<State>): State {
  const [, setSeen] = useState(store.get);
  useLayoutEffect(() => {
    setSeen(store.get);
    return store.subscribe(() => setSeen(store.get));
  }, [store]);
  return store.get();
}
