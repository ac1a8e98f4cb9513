import { useState } from 'react';
import { Destination, Empty, LineList, Pending, Thumb, TotalsList } from '../components/parts';
import { api, useApi } from '../lib/api';
import { useCart } from '../lib/cart';
import { longDate, money, plural, units, weekday } from '../lib/format';
import { Link, useLocation, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Order } from '../lib/types';

function Status({ order }: { order: Order }) {
  const names = { open: 'Being packed', fulfilled: order.delivery.id === 'pickup' ? 'Picked up' : 'Shipped', canceled: 'Canceled' };
  return <span className={`tag ${order.status}`}>{names[order.status]}</span>;
}

export function OrdersPage() {
  const { data: orders, error } = useApi<Order[]>('/orders');
  useTitle('Your orders');
  if (!orders) return <Pending error={error} />;
  if (!orders.length) return <Empty title="No orders yet">Your orders will be listed here.</Empty>;
  const kept = orders.filter((order) => order.status !== 'canceled');
  return (
    <>
      <h1>Your orders</h1>
      <p className="muted">{money(kept.reduce((total, order) => total + order.totals.total, 0))} across {plural(kept.length, 'order')}, not counting canceled ones.</p>
      <ul className="orders">
        {orders.map((order) => (
          <li key={order.number}>
            <div>
              <h2><Link to={`/orders/${order.number}`}>Order {order.number}</Link></h2>
              <p className="muted">{longDate(order.placed)} · {plural(units(order.lines), 'item')}</p>
            </div>
            <Status order={order} />
            <div className="row">{order.lines.map((line) => <Thumb key={line.sku} sku={line.sku} />)}</div>
            <strong>{money(order.totals.total)}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

export function OrderPage({ number }: { number: string }) {
  const { refresh } = useShop();
  const cart = useCart();
  const { query } = useLocation();
  const { data: orders, error, reload } = useApi<Order[]>('/orders');
  const [confirming, setConfirming] = useState(false);
  const [message, setMessage] = useState('');
  const [refusal, setRefusal] = useState('');
  useTitle(`Order ${number}`);

  if (!orders) return <Pending error={error} />;
  const order = orders.find((one) => one.number === number);
  if (!order) return <Empty title="Order not found">Check the number against your order history.</Empty>;

  const cancel = async () => {
    setConfirming(false);
    await api(`/orders/${number}/cancel`, {}).catch((problem: Error) => setRefusal(problem.message));
    reload();
    refresh();
  };

  const buyAgain = () => {
    const added = order.lines.reduce((total, line) => total + cart.add(line.sku, line.quantity), 0);
    const missed = units(order.lines) - added;
    setMessage(`Added ${plural(added, 'item')} at today's prices.${missed ? ` ${missed} could not be added.` : ''}`);
  };

  return (
    <>
      <nav aria-label="Breadcrumb" className="crumbs"><Link to="/orders">Your orders</Link></nav>
      {query.has('placed') && order.status === 'open' && (
        <p role="status" className="notice good thanks">
          <strong>Thank you, {order.address.name}. Your order is confirmed.</strong>
          We will email a payment link to {order.address.email}.
        </p>
      )}
      <h1>Order {order.number}</h1>
      <p className="row muted"><Status order={order} /> Placed {longDate(order.placed)}{order.closed && ` · Updated ${longDate(order.closed)}`}</p>
      <div className="columns">
        <div className="stack">
          <LineList lines={order.lines} />
          <h2>Delivery</h2>
          <Destination address={order.address} delivery={order.delivery} />
          {order.status === 'open' && <p>{order.delivery.name}, by {weekday(order.delivery.arrives)}</p>}
          {order.note && <p>Note: {order.note}</p>}
        </div>
        <section className="panel stack" aria-labelledby="summary">
          <h2 id="summary">Order summary</h2>
          <TotalsList totals={order.totals} delivery={order.delivery} code={order.code} />
          <button className="primary" onClick={buyAgain}>Buy again</button>
          {message && <p role="status">{message} <Link to="/cart">View cart</Link></p>}
          {order.status === 'open' && !confirming && <button onClick={() => setConfirming(true)}>Cancel order</button>}
          {confirming && (
            <div className="row" role="group" aria-label="Cancel this order?">
              <button className="grow bad" onClick={cancel}>Yes, cancel it</button>
              <button className="grow" autoFocus onClick={() => setConfirming(false)}>Keep order</button>
            </div>
          )}
          {refusal && <p role="alert" className="bad">{refusal}</p>}
        </section>
      </div>
    </>
  );
}
