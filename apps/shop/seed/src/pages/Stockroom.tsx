import { type FormEvent, useEffect, useRef, useState } from 'react';
import { Pending } from '../components/parts';
import { api, useApi } from '../lib/api';
import { longDate, plural, units, variantName } from '../lib/format';
import { setQuery, useLocation, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Order } from '../lib/types';

type Row = { sku: string; name: string; color: string; size: string; onHand: number; reserved: number; available: number; reorderAt: number; reorder: boolean };
type Movement = { date: string; sku: string; change: number; reason: string };
type Stockroom = { rows: Row[]; open: Order[]; movements: Movement[]; reasons: string[] };

const COUNTS = [['onHand', 'On hand'], ['reserved', 'Reserved'], ['available', 'Available'], ['reorderAt', 'Reorder at']] as const;

function AdjustDialog({ row, reasons, onSaved, onClose }: { row: Row; reasons: string[]; onSaved: () => void; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState('');
  const [saving, setSaving] = useState(false);
  useEffect(() => dialog.current?.showModal(), []);

  async function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setSaving(true);
    try {
      await api('/stock', { sku: row.sku, change: Number(form.get('change')), reason: form.get('reason') });
      onSaved();
      dialog.current?.close();
    } catch (problem) {
      setError((problem as Error).message);
      setSaving(false);
    }
  }

  return (
    <dialog ref={dialog} aria-labelledby="adjust" onClose={onClose}>
      <form className="stack" noValidate onSubmit={save}>
        <h2 id="adjust">Adjust {row.sku}</h2>
        <p className="muted">{row.name}, {variantName(row)}. {row.onHand} on hand, {row.reserved} reserved.</p>
        <div className="field">
          <label htmlFor="change">Change in units</label>
          <input id="change" name="change" type="number" placeholder="12 or -2" />
        </div>
        <div className="field">
          <label htmlFor="reason">Reason</label>
          <select id="reason" name="reason">{reasons.map((reason) => <option key={reason}>{reason}</option>)}</select>
        </div>
        {error && <p role="alert" className="bad">{error}</p>}
        <div className="spread">
          <button type="button" onClick={() => dialog.current?.close()}>Cancel</button>
          <button className="primary" disabled={saving}>Save adjustment</button>
        </div>
      </form>
    </dialog>
  );
}

export function StockroomPage() {
  const { refresh } = useShop();
  const { query } = useLocation();
  const { data, error, reload } = useApi<Stockroom>('/stock');
  const [adjusting, setAdjusting] = useState<Row | null>(null);
  const [refusal, setRefusal] = useState('');
  useTitle('Stockroom');
  if (!data) return <Pending error={error} />;

  const find = query.get('find') ?? '';
  const rows = data.rows.filter(
    (row) => `${row.sku} ${row.name} ${variantName(row)}`.toLowerCase().includes(find.trim().toLowerCase()) && (!query.has('reorder') || row.reorder),
  );

  function changed() {
    reload();
    refresh();
  }

  async function fulfill(order: Order) {
    setRefusal('');
    await api(`/orders/${order.number}/fulfill`, {}).catch((problem: Error) => setRefusal(problem.message));
    changed();
  }

  return (
    <>
      <h1>Stockroom</h1>
      <dl className="figures">
        <div><dt>Units on hand</dt><dd>{data.rows.reduce((total, row) => total + row.onHand, 0)}</dd></div>
        <div><dt>Units reserved</dt><dd>{data.rows.reduce((total, row) => total + row.reserved, 0)}</dd></div>
        <div><dt>SKUs to reorder</dt><dd>{data.rows.filter((row) => row.reorder).length}</dd></div>
        <div><dt>SKUs sold out</dt><dd>{data.rows.filter((row) => !row.available).length}</dd></div>
      </dl>
      <div className="columns stockroom">
        <section aria-label="Stock">
          <div className="spread toolbar">
            <input type="search" aria-label="Find a SKU or product" placeholder="Find a SKU or product" value={find} onChange={(event) => setQuery({ find: event.target.value }, { replace: true })} />
            <label className="row">
              <input type="checkbox" checked={query.has('reorder')} onChange={(event) => setQuery({ reorder: event.target.checked ? '1' : '' })} />
              To reorder only
            </label>
          </div>
          <table className="stock">
            <caption>{plural(rows.length, 'SKU')}</caption>
            <thead>
              <tr>
                <th scope="col">Item</th>
                {COUNTS.map(([key, name]) => <th key={key} scope="col">{name}</th>)}
                <th scope="col">Action</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.sku}>
                  <th scope="row">
                    {row.name} {row.reorder && <span className="tag open">Reorder</span>}
                    <small>{variantName(row)} · {row.sku}</small>
                  </th>
                  {COUNTS.map(([key, name]) => <td key={key} data-label={name}>{row[key]}</td>)}
                  <td><button className="link" aria-label={`Adjust ${row.sku}`} onClick={() => setAdjusting(row)}>Adjust</button></td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
        <div className="stack">
          <section className="panel stack" aria-labelledby="to-pack">
            <h2 id="to-pack">Orders to pack</h2>
            {refusal && <p role="alert" className="bad">{refusal}</p>}
            {!data.open.length && <p className="muted">Everything is packed.</p>}
            <ul className="stack">
              {data.open.map((order) => (
                <li key={order.number}>
                  <h3>{order.number} · {order.address.name}</h3>
                  <p className="muted">{longDate(order.placed)} · {plural(units(order.lines), 'item')} · {order.delivery.name}</p>
                  <div className="row">
                    <a href={`/slips/${order.number}`}>Packing slip</a>
                    <button className="link" onClick={() => fulfill(order)}>Mark fulfilled</button>
                  </div>
                </li>
              ))}
            </ul>
          </section>
          <section className="panel stack" aria-labelledby="changes">
            <h2 id="changes">Recent changes</h2>
            {!data.movements.length && <p className="muted">None since the last shelf count.</p>}
            <ul>
              {data.movements.map((move, index) => (
                <li key={index}><strong>{move.change > 0 ? '+' : '−'}{Math.abs(move.change)}</strong> {move.sku} <span className="muted">{move.reason}</span></li>
              ))}
            </ul>
          </section>
        </div>
      </div>
      {adjusting && <AdjustDialog row={adjusting} reasons={data.reasons} onSaved={changed} onClose={() => setAdjusting(null)} />}
    </>
  );
}
