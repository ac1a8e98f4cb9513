import { useSyncExternalStore } from 'react';
import { useApi } from './api';
import { useShop } from './shop';
import type { Item, Quote } from './types';

type Cart = { items: Item[]; saved: string[]; code: string; state: string; method: string };

const KEY = 'pika.cart';
const EMPTY: Cart = { items: [], saved: [], code: '', state: '', method: 'standard' };

function load(): Cart {
  try {
    return { ...EMPTY, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return EMPTY;
  }
}

function update(changes: Partial<Cart>) {
  localStorage.setItem(KEY, JSON.stringify({ ...load(), ...changes }));
  window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

function subscribe(notify: () => void) {
  window.addEventListener('storage', notify);
  return () => window.removeEventListener('storage', notify);
}

export function useCart() {
  const { settings, findSku } = useShop();
  useSyncExternalStore(subscribe, () => localStorage.getItem(KEY));
  const cart = load();

  const limit = (sku: string) => Math.min(findSku(sku)?.variant.available ?? 0, settings.maxPerLine);
  const quantityOf = (sku: string) => load().items.find((item) => item.sku === sku)?.quantity ?? 0;
  const unsave = (sku: string) => update({ saved: load().saved.filter((other) => other !== sku) });

  function setQuantity(sku: string, quantity: number) {
    const { items } = load();
    const next = quantityOf(sku) ? items.map((item) => (item.sku === sku ? { sku, quantity } : item)) : [...items, { sku, quantity }];
    update({ items: next.filter((item) => item.quantity > 0) });
  }

  /** Adds as many as stock allows, and returns how many that was. */
  function add(sku: string, wanted: number) {
    const added = Math.max(0, Math.min(wanted, limit(sku) - quantityOf(sku)));
    if (added) {
      setQuantity(sku, quantityOf(sku) + added);
      unsave(sku);
    }
    return added;
  }

  function saveForLater(sku: string) {
    setQuantity(sku, 0);
    update({ saved: [...new Set([...load().saved, sku])] });
  }

  return {
    ...cart,
    items: cart.items.filter((item) => findSku(item.sku)),
    saved: cart.saved.filter(findSku),
    state: cart.state || settings.customer.state,
    limit,
    quantityOf,
    setQuantity,
    add,
    saveForLater,
    unsave,
    update,
    clear: () => update({ items: [], code: '', state: '', method: 'standard' }),
  };
}

export function useQuote() {
  const { items, code, state, method } = useCart();
  return useApi<Quote>('/quote', { items, code, state, method });
}
