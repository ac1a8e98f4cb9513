import { refreshCatalog } from './catalog.js';
import { quote } from './quote.js';
import { Refusal, allOrders, journal, saveJournal, settings } from './store.js';

const text = (value) => String(value ?? '').trim();

function readAddress(given) {
  const address = Object.fromEntries(['name', 'email', 'street', 'city', 'state', 'zip'].map((key) => [key, text(given?.[key])]));
  const fields = {};
  if (!address.name) fields.name = 'Enter a name.';
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(address.email)) fields.email = 'Enter an email address like name@example.com.';
  if (!address.street) fields.street = 'Enter a street address.';
  if (!address.city) fields.city = 'Enter a city.';
  if (!/^\d{5}(-\d{4})?$/.test(address.zip)) fields.zip = 'Enter a five-digit ZIP code.';
  if (Object.keys(fields).length) throw new Refusal(422, Object.values(fields).join(' '), fields);
  return address;
}

export const myOrders = () => allOrders().filter((order) => order.customerId === settings.customer.id).reverse();

export function findOrder(number, among = allOrders()) {
  const order = among.find((candidate) => candidate.number === number);
  if (!order) throw new Refusal(404, 'We could not find that order.');
  return order;
}

export function placeOrder(body) {
  const address = readAddress(body.address);
  const priced = quote({ ...body, state: address.state });
  const note = text(body.note);
  if (note.length > 200) throw new Refusal(422, 'Keep the note to 200 characters.');
  if (!priced.lines.length) throw new Refusal(422, 'Your cart is empty.');
  if (Object.keys(priced.problems).length) throw new Refusal(409, 'Stock has changed. Please check your cart.');
  if (priced.delivery.id !== body.method) throw new Refusal(409, 'That delivery method is not available for this order.');
  if (priced.totals.total !== body.expectedTotal) throw new Refusal(409, 'Your total has changed. Check it and place the order again.');

  const last = Math.max(1000, ...allOrders().map((order) => Number(order.number.slice(3))));
  const order = {
    number: `PR-${last + 1}`,
    customerId: settings.customer.id,
    placed: settings.today,
    status: 'open',
    closed: null,
    address,
    note,
    code: priced.offer?.applied ? priced.offer.code : null,
    delivery: priced.delivery,
    lines: priced.lines,
    totals: priced.totals,
  };
  journal.orders.push(order);
  saveJournal();
  refreshCatalog();
  return order;
}

function close(order, status) {
  if (order.status !== 'open') throw new Refusal(409, `${order.number} is already ${order.status}.`);
  journal.statuses[order.number] = { status, closed: settings.today };
  if (status === 'fulfilled') {
    for (const line of order.lines) {
      journal.movements.push({ date: settings.today, sku: line.sku, change: -line.quantity, reason: `Order ${order.number}` });
    }
  }
  saveJournal();
  refreshCatalog();
  return findOrder(order.number);
}

export const cancelOrder = (number) => close(findOrder(number, myOrders()), 'canceled');
export const fulfillOrder = (number) => close(findOrder(number), 'fulfilled');
