import { allOrders, journal, products, settings, sum, variants } from './store.js';

const DAY = 86_400_000;
let cached = null;

export function stockLevel(variant) {
  const moved = sum(journal.movements.filter((move) => move.sku === variant.sku), (move) => move.change);
  const openLines = allOrders().filter((order) => order.status === 'open').flatMap((order) => order.lines);
  const reserved = sum(openLines.filter((line) => line.sku === variant.sku), (line) => line.quantity);
  const onHand = variant.counted + moved;
  return { onHand, reserved, available: Math.max(0, onHand - reserved) };
}

function describe(product) {
  const { sale } = product;
  const running = sale && sale.starts <= settings.today && settings.today <= sale.ends ? sale : null;
  return {
    ...product,
    sale: running,
    isNew: (Date.parse(settings.today) - Date.parse(product.added)) / DAY <= settings.newForDays,
    variants: variants
      .filter((variant) => variant.productId === product.id)
      .map((variant) => {
        const listPrice = product.price + variant.extra;
        return {
          sku: variant.sku,
          color: variant.color,
          size: variant.size,
          listPrice,
          price: Math.round((listPrice * (100 - (running?.percent ?? 0))) / 100),
          available: stockLevel(variant).available,
          due: variant.due && variant.due >= settings.today ? variant.due : null,
        };
      }),
  };
}

export function catalog() {
  cached ??= products.map(describe);
  return cached;
}

export function refreshCatalog() {
  cached = null;
}

export function findSku(sku) {
  for (const product of catalog()) {
    const variant = product.variants.find((candidate) => candidate.sku === sku);
    if (variant) return { product, variant };
  }
  return null;
}
