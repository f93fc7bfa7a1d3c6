/** Computes once for each object, for as long as that object lives. */
export function onceEach<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** Computes again only when an argument is another object than in the call before. */
export function untilChanged<Args extends unknown[], Value>(compute: (...args: Args) => Value) {
  let last: { args: Args; value: Value } | undefined;
  return (...args: Args): Value => {
    if (!last || args.some((arg, at) => arg !== last?.args[at])) last = { args, value: compute(...args) };
    return last.value;
  };
}
