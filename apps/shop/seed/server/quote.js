import { findSku } from './catalog.js';
import carrier from './legacy/carrier.cjs';
import { Refusal, allOrders, discounts, settings, states, sum } from './store.js';

const dollars = (cents) => `$${(cents / 100).toFixed(2)}`;
const net = (line) => line.amount - line.multiBuy - line.discount;
const stateOf = (code) => states.find((state) => state.code === code);

function priceLines(items) {
  if (!Array.isArray(items)) throw new Refusal(400, 'The cart could not be read.');
  const quantities = new Map();
  for (const item of items) {
    if (!Number.isInteger(item?.quantity) || item.quantity < 1) throw new Refusal(400, 'Quantities must be whole numbers from 1.');
    if (!findSku(item.sku)) throw new Refusal(400, 'An item in the cart is no longer sold.');
    quantities.set(item.sku, (quantities.get(item.sku) ?? 0) + item.quantity);
  }
  const rows = [...quantities].map(([sku, quantity]) => ({ ...findSku(sku), quantity }));
  return rows.map(({ product, variant, quantity }) => {
    const amount = variant.price * quantity;
    const together = sum(rows.filter((row) => row.product === product), (row) => row.quantity);
    const percent = product.multiBuy && together >= product.multiBuy.quantity ? product.multiBuy.percent : 0;
    return {
      sku: variant.sku,
      productId: product.id,
      name: product.name,
      category: product.category,
      color: variant.color,
      size: variant.size,
      quantity,
      listPrice: variant.listPrice,
      price: variant.price,
      amount,
      multiBuy: Math.round((amount * percent) / 100),
      discount: 0,
    };
  });
}

function stockProblem(line) {
  const { available } = findSku(line.sku).variant;
  if (available === 0) return 'Sold out. Remove it or save it for later.';
  if (line.quantity > available) return `Only ${available} available. Lower the quantity to continue.`;
  if (line.quantity > settings.maxPerLine) return `The limit is ${settings.maxPerLine} per order.`;
  return null;
}

/** Shares an amount between lines by their value; spare cents go to the largest remainders. */
function spread(amount, lines) {
  const base = sum(lines, net);
  const shares = lines.map((line) => ({ line, cents: Math.floor((amount * net(line)) / base), rest: (amount * net(line)) % base }));
  const spare = amount - sum(shares, (share) => share.cents);
  shares.sort((a, b) => b.rest - a.rest).forEach((share, rank) => {
    share.line.discount = share.cents + (rank < spare ? 1 : 0);
  });
}

function applyCode(typed, lines) {
  const code = String(typed ?? '').trim().toUpperCase();
  if (!code) return null;
  const refuse = (message) => ({ code, applied: false, message });
  const offer = discounts.find((candidate) => candidate.code === code);
  if (!offer) return refuse("We don't recognize that code.");
  if (settings.today < offer.starts) return refuse(`${code} has not started yet.`);
  if (settings.today > offer.ends) return refuse(`${code} has expired.`);

  const uses = allOrders().filter((order) => order.code === code && order.status !== 'canceled');
  if (uses.length >= offer.maxUses) return refuse(`${code} has been used up.`);
  if (offer.oncePerCustomer && uses.some((order) => order.customerId === settings.customer.id)) {
    return refuse(`You have already used ${code}.`);
  }

  const covered = lines.filter(
    (line) => (!offer.category || line.category === offer.category) && !(offer.excludesSale && line.price < line.listPrice),
  );
  if (!covered.length) return refuse(`${code} does not cover anything in your cart.`);
  const spend = sum(covered, net);
  if (spend < offer.minSpend) return refuse(`Spend ${dollars(offer.minSpend - spend)} more on eligible items to use ${code}.`);

  if (offer.kind === 'percent') spread(Math.round((spend * offer.value) / 100), covered);
  if (offer.kind === 'amount') spread(Math.min(offer.value, spend), covered);
  return { code, applied: true, kind: offer.kind, message: offer.description };
}

function deliveryOptions(lines, state, freeStandard) {
  const parcel = lines.map((line) => {
    const { product } = findSku(line.sku);
    return { oz: product.ounces, qty: line.quantity, bulky: product.bulky, hazmat: product.groundOnly };
  });
  const after = (days) => carrier.addWorkingDays(settings.today, days, settings.closedDays);
  const shipped = [['standard', 'Standard'], ['express', 'Express']].map(([id, name]) => {
    const rate = carrier.getRate(state.zone, id, parcel);
    if (rate.err) return { id, name, unavailable: rate.err };
    const freight = id === 'standard' && freeStandard ? 0 : rate.freight;
    return { id, name, price: Math.round((freight + rate.handling) * 100), arrives: after(rate.days) };
  });
  return [...shipped, { id: 'pickup', name: 'Pickup', price: 0, arrives: after(1) }];
}

function taxOn(lines, shipping, state) {
  const goods = sum(lines.filter((line) => !(state.clothingExempt && line.category === 'clothing')), net);
  const taxable = goods + (state.taxesShipping ? shipping : 0);
  return Math.round((taxable * Math.round(state.rate * 1000)) / 100_000);
}

export function quote({ items, code, state: stateCode, method }) {
  const state = stateOf(stateCode);
  if (!state) throw new Refusal(400, 'Choose a state that we ship to.');
  const lines = priceLines(items);
  const offer = applyCode(code, lines);
  const goods = sum(lines, net);
  const options = deliveryOptions(lines, state, goods >= settings.freeShippingFrom || offer?.kind === 'shipping');
  const delivery = options.find((option) => option.id === method && !option.unavailable) ?? options[0];
  const taxState = delivery.id === 'pickup' ? stateOf(settings.state) : state;
  const tax = taxOn(lines, delivery.price, taxState);
  return {
    lines,
    offer,
    options,
    problems: Object.fromEntries(lines.map((line) => [line.sku, stockProblem(line)]).filter(([, problem]) => problem)),
    delivery,
    totals: {
      subtotal: sum(lines, (line) => line.amount),
      multiBuy: sum(lines, (line) => line.multiBuy),
      discount: sum(lines, (line) => line.discount),
      shipping: delivery.price,
      tax,
      taxState: taxState.code,
      taxRate: taxState.rate,
      total: goods + delivery.price + tax,
    },
  };
}
