import { useState } from 'react';

/** The host's value if it gives one, such as from the URL, and otherwise state of the component's own. */
export function useOwnOrGiven<T>(
  given: T | undefined,
  onChange: ((value: T) => void) | undefined,
  initial: T,
): [T, (value: T) => void] {
  const [own, setOwn] = useState(initial);
  return [
    given ?? own,
    (value) => {
      setOwn(value);
      onChange?.(value);
    },
  ];
}
