import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const journalPath = path.join(root, 'var', 'journal.json');

const read = (name) => fs.readFileSync(path.join(root, 'data', name), 'utf8');
const json = (name) => JSON.parse(read(name));

function csv(name) {
  const [head, ...rows] = read(name).trim().split(/\r?\n/).map((line) => line.split(','));
  return rows.map((cells, index) => {
    if (cells.length !== head.length) throw new Error(`${name}, line ${index + 2}: expected ${head.length} fields`);
    return Object.fromEntries(head.map((key, column) => [key, cells[column].trim()]));
  });
}

export const settings = json('settings.json');
export const products = json('products.json');

export const variants = csv('variants.csv').map((row) => ({
  sku: row.sku,
  productId: row.product,
  color: row.color,
  size: row.size,
  extra: Number(row.extra),
  counted: Number(row.on_hand),
  reorderAt: Number(row.reorder_at),
  due: row.due || null,
}));

export const discounts = csv('discounts.csv').map((row) => ({
  code: row.code,
  description: row.description,
  kind: row.kind,
  value: Number(row.value),
  category: row.category || null,
  minSpend: Number(row.min_spend),
  excludesSale: row.excludes_sale === 'yes',
  starts: row.starts,
  ends: row.ends,
  maxUses: row.max_uses ? Number(row.max_uses) : Infinity,
  oncePerCustomer: row.once_per_customer === 'yes',
}));

export const states = csv('tax.csv').map((row) => ({
  code: row.state,
  name: row.name,
  zone: row.zone,
  rate: Number(row.rate),
  clothingExempt: row.clothing_exempt === 'yes',
  taxesShipping: row.taxes_shipping === 'yes',
}));

const recordedOrders = json('orders.json');

export const journal = fs.existsSync(journalPath)
  ? JSON.parse(fs.readFileSync(journalPath, 'utf8'))
  : { orders: [], statuses: {}, movements: [] };

export function saveJournal() {
  fs.mkdirSync(path.dirname(journalPath), { recursive: true });
  fs.writeFileSync(`${journalPath}.tmp`, JSON.stringify(journal, null, 2));
  fs.renameSync(`${journalPath}.tmp`, journalPath);
}

export const allOrders = () =>
  [...recordedOrders, ...journal.orders].map((order) => ({ ...order, ...journal.statuses[order.number] }));

export const sum = (items, pick) => items.reduce((total, item) => total + pick(item), 0);

/** A request we turn down, with a message fit to show on the page. */
export class Refusal extends Error {
  constructor(status, message, fields = {}) {
    super(message);
    this.status = status;
    this.fields = fields;
  }
}
