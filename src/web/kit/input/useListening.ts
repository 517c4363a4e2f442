import { useEffect, useState } from "preact/hooks";

/** A press this soon after something appears was meant for what was there before. */
const DEAF_FOR_MS = 450;

/** False for the first moment of a component's life, in which it must take no press. */
export function useListening(): boolean {
  const [listening, setListening] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setListening(true), DEAF_FOR_MS);
    return () => clearTimeout(timer);
  }, []);
  return listening;
}
