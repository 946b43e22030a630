/**
 * Like `items.map`, for the lists that each night makes and then reads in every tick. V8 lays out
 * what `map` returns differently once the caller is compiled, and must then recompile all that reads it.
 */
export function mapped<From, To>(
  items: readonly From[],
  make: (item: From, index: number) => To,
): To[] {
  const made: To[] = [];
  for (let i = 0; i < items.length; i++) made.push(make(items[i], i));
  return made;
}
