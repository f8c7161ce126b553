/** An object with a value for each key, in the keys' order. */
export function recordFrom<Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key, at: number) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key, at) => [key, make(key, at)])) as Record<Key, Value>;
}
