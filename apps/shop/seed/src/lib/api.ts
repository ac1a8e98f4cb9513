import { useEffect, useState } from 'react';

export async function api<T>(path: string, body?: unknown): Promise<T> {
  const init = body === undefined ? {} : { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, init).catch(() => {
    throw new Error('We could not reach the shop. Please try again.');
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

/** Keeps the last answer on screen while the next one loads. */
export function useApi<T>(path: string, body?: unknown) {
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ key?: string; data?: T; error?: string }>({});
  const key = JSON.stringify([path, body, round]);

  useEffect(() => {
    let current = true;
    api<T>(path, body).then(
      (data) => current && setAnswer({ key, data }),
      (error: Error) => current && setAnswer((last) => ({ key, data: last.data, error: error.message })),
    );
    return () => {
      current = false;
    };
  }, [key]);

  return { data: answer.data, error: answer.error, loading: answer.key !== key, reload: () => setRound((count) => count + 1) };
}
