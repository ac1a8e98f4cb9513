import { type FormEvent, useState } from 'react';
import { Empty, Pending, Price, StateSelect, Stepper, Thumb, TotalsList } from '../components/parts';
import { api } from '../lib/api';
import { useCart, useQuote } from '../lib/cart';
import { money, variantName } from '../lib/format';
import { Link, navigate, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Quote } from '../lib/types';

function ShippingMeter({ quote: { totals, offer } }: { quote: Quote }) {
  const goal = useShop().settings.freeShippingFrom;
  const spent = offer?.kind === 'shipping' ? goal : totals.subtotal - totals.multiBuy - totals.discount;
  return (
    <div className="notice">
      <p>{spent >= goal ? 'You have free standard shipping. Bulky-item fees still apply.' : `Add ${money(goal - spent)} for free standard shipping.`}</p>
      <progress aria-label="Progress to free shipping" max={goal} value={Math.min(spent, goal)} />
    </div>
  );
}

function CodeForm({ offer }: { offer: Quote['offer'] }) {
  const cart = useCart();
  const [text, setText] = useState('');
  const [error, setError] = useState('');

  async function apply(event: FormEvent) {
    event.preventDefault();
    try {
      const { offer: tried } = await api<Quote>('/quote', { items: cart.items, state: cart.state, code: text });
      if (!tried?.applied) return setError(tried?.message ?? 'Enter a code.');
      cart.update({ code: tried.code });
      setText('');
      setError('');
    } catch (problem) {
      setError((problem as Error).message);
    }
  }

  return (
    <form className="field" onSubmit={apply}>
      <label htmlFor="code">Discount code</label>
      <div className="row">
        <input id="code" className="grow" autoComplete="off" value={text} onChange={(event) => setText(event.target.value)} />
        <button>Apply</button>
      </div>
      {error && <p role="alert" className="bad">{error}</p>}
      {offer && (
        <p className={offer.applied ? 'good' : 'warn'}>
          {offer.applied ? `${offer.code}: ${offer.message}` : offer.message}{' '}
          <button type="button" className="link" onClick={() => cart.update({ code: '' })}>Remove code</button>
        </p>
      )}
    </form>
  );
}

function SavedForLater() {
  const { findSku } = useShop();
  const cart = useCart();
  if (!cart.saved.length) return null;
  return (
    <section className="saved" aria-labelledby="saved">
      <h2 id="saved">Saved for later</h2>
      <ul className="lines compact">
        {cart.saved.map((sku) => {
          const { product, variant } = findSku(sku)!;
          return (
            <li key={sku}>
              <Thumb sku={sku} />
              <div>
                <h3><Link to={`/products/${product.id}?sku=${sku}`}>{product.name}</Link></h3>
                <p className="muted">{variantName(variant)}{!variant.available && ' · Sold out'}</p>
                <div className="row">
                  <button className="link" disabled={!variant.available} onClick={() => cart.add(sku, 1)}>Move to cart</button>
                  <button className="link" aria-label={`Remove saved ${product.name}`} onClick={() => cart.unsave(sku)}>Remove</button>
                </div>
              </div>
              <strong>{money(variant.price)}</strong>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Contents() {
  const cart = useCart();
  const { data: quote, error } = useQuote();
  useTitle('Your cart');
  if (!quote || error) return <Pending error={error} />;
  return (
    <>
      <h1>Your cart</h1>
      <div className="columns">
        <div>
          <ShippingMeter quote={quote} />
          <ul className="lines" aria-label="Cart items">
            {quote.lines.map((line) => (
              <li key={line.sku}>
                <Thumb sku={line.sku} />
                <div>
                  <h2><Link to={`/products/${line.productId}?sku=${line.sku}`}>{line.name}</Link></h2>
                  <p className="muted">{variantName(line)} · <Price price={line.price} listPrice={line.listPrice} /></p>
                  {line.multiBuy > 0 && <p className="good">Multi-buy saves {money(line.multiBuy)}</p>}
                  {quote.problems[line.sku] && <p role="alert" className="bad">{quote.problems[line.sku]}</p>}
                  <div className="row">
                    <Stepper name={line.name} value={cart.quantityOf(line.sku)} max={cart.limit(line.sku)} onChange={(value) => cart.setQuantity(line.sku, value)} />
                    <button className="link" onClick={() => cart.saveForLater(line.sku)}>Save for later</button>
                    <button className="link" aria-label={`Remove ${line.name}, ${variantName(line)}`} onClick={() => cart.setQuantity(line.sku, 0)}>Remove</button>
                  </div>
                </div>
                <strong>{money(line.amount)}</strong>
              </li>
            ))}
          </ul>
        </div>
        <section className="panel stack" aria-labelledby="summary">
          <h2 id="summary">Order summary</h2>
          <CodeForm offer={quote.offer} />
          <StateSelect label="Ship to" value={cart.state} onChange={(state) => cart.update({ state })} />
          <TotalsList totals={quote.totals} delivery={quote.delivery} code={quote.offer?.code} />
          <button className="primary" disabled={Object.keys(quote.problems).length > 0} onClick={() => navigate('/checkout/details')}>Check out</button>
        </section>
      </div>
    </>
  );
}

export function CartPage() {
  const { items } = useCart();
  return (
    <>
      {items.length ? <Contents /> : <Empty title="Your cart is empty">Anything you add will wait here for you.</Empty>}
      <SavedForLater />
    </>
  );
}
