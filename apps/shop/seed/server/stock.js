import { findSku, refreshCatalog, stockLevel } from './catalog.js';
import { Refusal, allOrders, journal, saveJournal, settings, variants } from './store.js';

const REASONS = ['Delivery', 'Recount', 'Damaged'];

export function stockroom() {
  return {
    rows: variants.map((variant) => {
      const level = stockLevel(variant);
      const { sku, color, size, reorderAt } = variant;
      return { sku, name: findSku(sku).product.name, color, size, reorderAt, ...level, reorder: level.available <= reorderAt };
    }),
    open: allOrders().filter((order) => order.status === 'open'),
    movements: journal.movements.slice(-10).reverse(),
    reasons: REASONS,
  };
}

export function adjustStock({ sku, change, reason }) {
  const variant = variants.find((candidate) => candidate.sku === sku);
  if (!variant) throw new Refusal(404, 'There is no such SKU.');
  if (!REASONS.includes(reason)) throw new Refusal(422, 'Choose a reason.');
  if (!Number.isInteger(change) || change === 0 || Math.abs(change) > 999) {
    throw new Refusal(422, 'Enter a whole number from -999 to 999, other than 0.');
  }
  if (reason === 'Delivery' && change < 0) throw new Refusal(422, 'A delivery must add stock.');
  if (reason === 'Damaged' && change > 0) throw new Refusal(422, 'Enter damaged stock as a negative number.');
  const { available } = stockLevel(variant);
  if (-change > available) throw new Refusal(422, `Only ${available} can be taken off without touching open orders.`);

  journal.movements.push({ date: settings.today, sku, change, reason });
  saveJournal();
  refreshCatalog();
  return stockroom();
}
