import type { ReactNode } from 'react';
import { money, variantName } from '../lib/format';
import { Link, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Address, Delivery, Line, Totals } from '../lib/types';
import { ProductArt } from './ProductArt';

export function Pending({ error }: { error?: string }) {
  return error ? <p role="alert" className="notice bad">{error}</p> : <p className="empty muted">Loading…</p>;
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <div className="empty">
      <h1>{title}</h1>
      <p className="muted">{children}</p>
      <Link to="/" className="button primary">Browse the shop</Link>
    </div>
  );
}

export function Price({ price, listPrice, from }: { price: number; listPrice: number; from?: boolean }) {
  return (
    <span className="price">
      {from && 'From '}
      <strong className={price < listPrice ? 'reduced' : undefined}>{money(price)}</strong>
      {price < listPrice && <> <s>{money(listPrice)}</s></>}
    </span>
  );
}

export function Stepper({ name, value, max, onChange }: { name: string; value: number; max: number; onChange: (value: number) => void }) {
  return (
    <div className="stepper" role="group" aria-label={`Quantity of ${name}`}>
      <button type="button" aria-label="Decrease quantity" disabled={value <= 1} onClick={() => onChange(value - 1)}>−</button>
      <output>{value}</output>
      <button type="button" aria-label="Increase quantity" disabled={value >= max} onClick={() => onChange(value + 1)}>+</button>
    </div>
  );
}

export function StateSelect({ label, value, onChange }: { label: string; value: string; onChange: (code: string) => void }) {
  return (
    <div className="field">
      <label htmlFor="state">{label}</label>
      <select id="state" value={value} onChange={(event) => onChange(event.target.value)}>
        {useShop().states.map((state) => <option key={state.code} value={state.code}>{state.name}</option>)}
      </select>
    </div>
  );
}

export function Thumb({ sku }: { sku: string }) {
  const found = useShop().findSku(sku);
  return <ProductArt art={found?.product.art ?? ''} color={found?.variant.color ?? ''} />;
}

export function LineList({ lines }: { lines: Line[] }) {
  return (
    <ul className="lines compact" aria-label="Items">
      {lines.map((line) => (
        <li key={line.sku}>
          <Thumb sku={line.sku} />
          <div>
            <strong>{line.name}</strong>
            <p className="muted">{variantName(line)} · {line.quantity} × {money(line.price)}</p>
          </div>
          <strong>{money(line.amount)}</strong>
        </li>
      ))}
    </ul>
  );
}

export function TotalsList({ totals, delivery, code }: { totals: Totals; delivery: Delivery; code?: string | null }) {
  return (
    <dl className="totals">
      <div><dt>Subtotal</dt><dd>{money(totals.subtotal)}</dd></div>
      {totals.multiBuy > 0 && <div className="good"><dt>Multi-buy savings</dt><dd>−{money(totals.multiBuy)}</dd></div>}
      {totals.discount > 0 && <div className="good"><dt>Discount ({code})</dt><dd>−{money(totals.discount)}</dd></div>}
      <div>
        <dt>{delivery.id === 'pickup' ? 'Pickup' : `${delivery.name} shipping`}</dt>
        <dd>{totals.shipping ? money(totals.shipping) : 'Free'}</dd>
      </div>
      <div><dt>Tax ({totals.taxState} {totals.taxRate}%)</dt><dd>{money(totals.tax)}</dd></div>
      <div className="grand"><dt>Total</dt><dd>{money(totals.total)}</dd></div>
    </dl>
  );
}

export function Destination({ address, delivery }: { address: Address; delivery: Delivery }) {
  const { settings } = useShop();
  if (delivery.id === 'pickup') return <address>Held for {address.name} at {settings.address}</address>;
  return <address>{address.name}<br />{address.street}<br />{address.city}, {address.state} {address.zip}</address>;
}
