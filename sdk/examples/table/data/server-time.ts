// Deadlines are on the server's clock, and a device's may be minutes off.
import { useEffect, useState } from 'react';

/** A `Date` header is in whole seconds, and comes late. A smaller difference than this may be only that. */
const NOISE_MS = 2000;

let ahead = 0;
const serverTime = () => Date.now() + ahead;

/** A `fetch` that learns from each answer how far the server's clock is ahead. */
export const fetchNotingTime: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  const error = Date.parse(response.headers.get('date') ?? '') - serverTime();
  if (Math.abs(error) > NOISE_MS) ahead += error;
  return response;
};

/** The server's time, in milliseconds. It ticks. */
export function useServerTime(): number {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const ticking = setInterval(() => setNow(serverTime()), 500);
    return () => clearInterval(ticking);
  }, []);
  return now;
}
