import { type AnchorHTMLAttributes, type MouseEvent, useEffect, useSyncExternalStore } from 'react';

function subscribe(notify: () => void) {
  window.addEventListener('popstate', notify);
  return () => window.removeEventListener('popstate', notify);
}

export function navigate(to: string, { replace = false } = {}) {
  const from = location.pathname;
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  window.dispatchEvent(new PopStateEvent('popstate'));
  if (location.pathname !== from) window.scrollTo(0, 0);
}

export function useLocation() {
  const url = new URL(useSyncExternalStore(subscribe, () => location.href));
  return { path: url.pathname, query: url.searchParams };
}

export function setQuery(changes: Record<string, string>, options?: { replace: boolean }) {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of Object.entries(changes)) {
    if (value) query.set(key, value);
    else query.delete(key);
  }
  navigate(location.pathname + (query.toString() ? `?${query}` : ''), options);
}

export function Link({ to, ...rest }: { to: string } & AnchorHTMLAttributes<HTMLAnchorElement>) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a {...rest} href={to} onClick={follow} />;
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Pika Ridge Supply`;
  }, [title]);
}
