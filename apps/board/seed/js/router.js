// Addresses look like #/list?label=bug&sort=due&card=118.
let onChange = () => {};

export function route() {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  return { screen: path || 'board', params: Object.fromEntries(new URLSearchParams(query)) };
}

export function href(screen, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value)).toString();
  return `#/${screen}${query && `?${query}`}`;
}

/** The current address with some parameters changed. An empty value removes one. */
export function hrefWith(changes) {
  const { screen, params } = route();
  return href(screen, { ...params, ...changes });
}

export function setParams(changes, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', hrefWith(changes));
  onChange();
}

export function watchRoute(listener) {
  onChange = listener;
  window.addEventListener('hashchange', listener);
}
