import { type FormEvent, useEffect, useState } from 'react';
import { Destination, Empty, LineList, Pending, StateSelect, TotalsList } from '../components/parts';
import { api } from '../lib/api';
import { useCart, useQuote } from '../lib/cart';
import { money, weekday } from '../lib/format';
import { Link, navigate, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Address, Order } from '../lib/types';

type Draft = Omit<Address, 'state'> & { note: string };

const DRAFT_KEY = 'pika.checkout';
const STEPS = [
  { id: 'details', name: 'Details', action: 'Continue to delivery' },
  { id: 'delivery', name: 'Delivery', action: 'Continue to review' },
  { id: 'review', name: 'Review', action: 'Place order' },
];

function validate(draft: Draft) {
  const errors: Partial<Draft> = {};
  if (!draft.name.trim()) errors.name = 'Enter a name.';
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(draft.email.trim())) errors.email = 'Enter an email address like name@example.com.';
  if (!draft.street.trim()) errors.street = 'Enter a street address.';
  if (!draft.city.trim()) errors.city = 'Enter a city.';
  if (!/^\d{5}(-\d{4})?$/.test(draft.zip.trim())) errors.zip = 'Enter a five-digit ZIP code.';
  return errors;
}

function useDraft() {
  const { name, email, street, city, zip } = useShop().settings.customer;
  const [draft, setDraft] = useState<Draft>(() => ({ name, email, street, city, zip, note: '', ...JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? '{}') }));
  function edit(changes: Partial<Draft>) {
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ ...draft, ...changes }));
    setDraft({ ...draft, ...changes });
  }
  return [draft, edit] as const;
}

function Steps({ step }: { step: string }) {
  const { refresh } = useShop();
  const cart = useCart();
  const { data: quote, error, loading, reload } = useQuote();
  const [draft, edit] = useDraft();
  const [tried, setTried] = useState(false);
  const [placing, setPlacing] = useState(false);
  const [refusal, setRefusal] = useState('');
  useTitle('Checkout');

  const errors = validate(draft);
  const [firstError] = Object.keys(errors);
  const index = firstError ? 0 : Math.max(0, STEPS.findIndex(({ id }) => id === step));
  useEffect(() => {
    if (STEPS[index].id !== step) navigate(`/checkout/${STEPS[index].id}`, { replace: true });
  }, [index, step]);

  if (!quote || error) return <Pending error={error} />;
  const { note, ...contact } = draft;
  const address = { ...contact, state: cart.state };
  const short = Object.keys(quote.problems).length > 0;
  const method = loading ? cart.method : quote.delivery.id;

  const submit = async (event: FormEvent) => {
    event.preventDefault();
    setTried(true);
    setRefusal('');
    if (firstError) return document.getElementById(firstError)?.focus();
    if (index < STEPS.length - 1) return navigate(`/checkout/${STEPS[index + 1].id}`);
    setPlacing(true);
    try {
      const order = await api<Order>('/orders', { items: cart.items, code: cart.code, method, address, note, expectedTotal: quote.totals.total });
      sessionStorage.removeItem(DRAFT_KEY);
      navigate(`/orders/${order.number}?placed=1`, { replace: true });
      cart.clear();
    } catch (problem) {
      setRefusal((problem as Error).message);
      setPlacing(false);
      reload();
    }
    refresh();
  };

  function field(key: keyof Draft, label: string, autoComplete: string) {
    const message = tried ? errors[key] : undefined;
    return (
      <div className="field">
        <label htmlFor={key}>{label}</label>
        <input
          id={key}
          type={key === 'email' ? 'email' : 'text'}
          autoComplete={autoComplete}
          value={draft[key]}
          aria-invalid={Boolean(message)}
          aria-describedby={message && `${key}-error`}
          onChange={(event) => edit({ [key]: event.target.value })}
        />
        {message && <p id={`${key}-error`} className="bad">{message}</p>}
      </div>
    );
  }

  return (
    <>
      <h1>Checkout</h1>
      <ol className="steps" aria-label="Checkout steps">
        {STEPS.map(({ id, name }, position) => (
          <li key={id} aria-current={position === index ? 'step' : undefined}>
            {position < index ? <Link to={`/checkout/${id}`}>{name}</Link> : name}
          </li>
        ))}
      </ol>
      <div className="columns">
        <form className="stack" noValidate onSubmit={submit}>
          {index === 0 && (
            <>
              <h2>Your details</h2>
              <div className="fields">{field('name', 'Name', 'name')}{field('email', 'Email', 'email')}</div>
              {field('street', 'Street address', 'street-address')}
              <div className="fields">
                {field('city', 'City', 'address-level2')}
                <StateSelect label="State" value={cart.state} onChange={(state) => cart.update({ state })} />
                {field('zip', 'ZIP code', 'postal-code')}
              </div>
            </>
          )}
          {index === 1 && (
            <>
              <fieldset className="methods">
                <legend>Delivery method</legend>
                {quote.options.map((option) => (
                  <label key={option.id}>
                    <input type="radio" name="method" disabled={Boolean(option.unavailable)} checked={option.id === method} onChange={() => cart.update({ method: option.id })} />
                    <span className="grow">
                      <strong>{option.name}</strong>
                      <small>{'arrives' in option ? `${option.id === 'pickup' ? 'Ready at the shop' : 'Arrives by'} ${weekday(option.arrives)}` : option.unavailable}</small>
                    </span>
                    {'price' in option && <strong>{option.price ? money(option.price) : 'Free'}</strong>}
                  </label>
                ))}
              </fieldset>
              <div className="field">
                <label htmlFor="note">Note for the packers (optional)</label>
                <textarea id="note" rows={3} maxLength={200} value={note} onChange={(event) => edit({ note: event.target.value })} />
              </div>
            </>
          )}
          {index === 2 && (
            <>
              <h2>Review your order</h2>
              <Destination address={address} delivery={quote.delivery} />
              <p>{quote.delivery.name}, by {weekday(quote.delivery.arrives)}</p>
              {note && <p>Note: {note}</p>}
              <p className="notice">Nothing is charged now. We will email a payment link for {money(quote.totals.total)} to {draft.email}.</p>
            </>
          )}
          {short && <p role="alert" className="notice bad">Some items are short of stock. <Link to="/cart">Update your cart</Link></p>}
          {refusal && !short && <p role="alert" className="notice bad">{refusal}</p>}
          <div className="spread">
            <Link to={index ? `/checkout/${STEPS[index - 1].id}` : '/cart'}>Back to {index ? STEPS[index - 1].id : 'cart'}</Link>
            <button className="primary" disabled={short || placing || loading}>{STEPS[index].action}</button>
          </div>
        </form>
        <section className="panel stack" aria-labelledby="summary">
          <h2 id="summary">Order summary</h2>
          <LineList lines={quote.lines} />
          {quote.offer && !quote.offer.applied && <p className="warn">{quote.offer.message}</p>}
          <TotalsList totals={quote.totals} delivery={quote.delivery} code={quote.offer?.code} />
        </section>
      </div>
    </>
  );
}

export function CheckoutPage({ step }: { step: string }) {
  return useCart().items.length ? <Steps step={step} /> : <Empty title="Nothing to check out">Your cart is empty.</Empty>;
}
