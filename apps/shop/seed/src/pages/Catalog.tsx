import { useState } from 'react';
import { Price } from '../components/parts';
import { ProductArt } from '../components/ProductArt';
import { plural } from '../lib/format';
import { Link, setQuery, useLocation, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Product, Variant } from '../lib/types';

const PAGE_SIZE = 12;
const BANDS = [
  { id: 'under-30', name: 'Under $30', min: 0, max: 2999 },
  { id: '30-100', name: '$30 to $99.99', min: 3000, max: 9999 },
  { id: '100-up', name: '$100 and up', min: 10000, max: Infinity },
];

type Hit = { product: Product; variants: Variant[] };

const cheapest = (hit: Hit) => hit.variants.reduce((best, variant) => (variant.price < best.price ? variant : best));

const SORTS: { id: string; name: string; compare: (a: Hit, b: Hit) => number }[] = [
  { id: '', name: 'Featured', compare: () => 0 },
  { id: 'price-up', name: 'Price: low to high', compare: (a, b) => cheapest(a).price - cheapest(b).price },
  { id: 'price-down', name: 'Price: high to low', compare: (a, b) => cheapest(b).price - cheapest(a).price },
  { id: 'newest', name: 'Newest', compare: (a, b) => b.product.added.localeCompare(a.product.added) },
];

function Card({ product, variants }: Hit) {
  const { settings } = useShop();
  const lowest = cheapest({ product, variants });
  const shown = variants.find((variant) => variant.available > 0) ?? variants[0];
  const left = variants.reduce((total, variant) => total + variant.available, 0);
  return (
    <li className="card">
      <ProductArt art={product.art} color={shown.color} />
      <div className="flags">
        {product.sale && <span className="tag sale">{product.sale.percent}% off</span>}
        {product.isNew && <span className="tag new">New</span>}
        {left === 0 && <span className="tag dark">Sold out</span>}
      </div>
      <h2><Link to={`/products/${product.id}?sku=${shown.sku}`}>{product.name}</Link></h2>
      <Price price={lowest.price} listPrice={lowest.listPrice} from={variants.some((variant) => variant.price !== lowest.price)} />
      <div className="dots">
        {[...new Set(product.variants.map((variant) => variant.color))].map((color) => (
          <span key={color} className="dot" role="img" aria-label={color} style={{ background: settings.colors[color] }} />
        ))}
        {left > 0 && left <= settings.lowStockAt && <small className="warn">Only {left} left</small>}
      </div>
    </li>
  );
}

export function CatalogPage() {
  const { products, settings } = useShop();
  const { query } = useLocation();
  const [open, setOpen] = useState(false);
  const get = (key: string) => query.get(key) ?? '';
  const filter = (changes: Record<string, string>) => setQuery({ ...changes, page: '' });

  const category = settings.categories.find(({ id }) => id === get('category'));
  const band = BANDS.find(({ id }) => id === get('price'));
  const sort = SORTS.find(({ id }) => id === get('sort')) ?? SORTS[0];
  const colors = get('color').split(',').filter(Boolean);
  const words = get('q').toLowerCase().split(/\s+/).filter(Boolean);
  const active = ['q', 'category', 'price', 'color', 'stock', 'sale'].filter(get);
  useTitle(category?.name ?? 'All gear');

  function matches(product: Product, variant: Variant) {
    const section = settings.categories.find(({ id }) => id === product.category)?.name;
    const text = [product.name, product.description, section, variant.color, variant.sku].join(' ').toLowerCase();
    return (
      words.every((word) => text.includes(word.length > 3 ? word.replace(/s$/, '') : word)) &&
      (!colors.length || colors.includes(variant.color)) &&
      (!band || (variant.price >= band.min && variant.price <= band.max)) &&
      (!get('stock') || variant.available > 0) &&
      (!get('sale') || product.sale)
    );
  }

  const everywhere = products
    .map((product) => ({ product, variants: product.variants.filter((variant) => matches(product, variant)) }))
    .filter((hit) => hit.variants.length);
  const within = (id?: string) => everywhere.filter((hit) => !id || hit.product.category === id);
  const hits = within(category?.id).sort(sort.compare);
  const pages = Math.max(1, Math.ceil(hits.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, parseInt(get('page')) || 1));

  return (
    <>
      <section className="hero">
        <svg viewBox="0 0 420 140" aria-hidden="true">
          <circle cx="318" cy="46" r="22" fill="#ffc93c" />
          <path d="M0 140 120 50l50 42 70-72 90 84 50-40 40 30v46z" fill="#5b6cf0" />
          <path d="m90 140 100-52 60 34 70-44 100 50v12z" fill="#141a3c" />
        </svg>
        <h1>{get('q') ? `Results for “${get('q')}”` : (category?.name ?? 'All gear')}</h1>
        <p>Tested above the treeline. Packed by hand in Larkfield.</p>
      </section>
      <div className="catalog">
        <aside aria-label="Filters">
          <button className="filter-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
            Filters{active.length > 0 && ` (${active.length})`}
          </button>
          <div className={open ? 'filters open' : 'filters'}>
            <fieldset>
              <legend>Category</legend>
              {[{ id: '', name: 'All gear' }, ...settings.categories].map(({ id, name }) => (
                <label key={id}>
                  <input type="radio" name="category" checked={id === (category?.id ?? '')} onChange={() => filter({ category: id })} />
                  {name} <small>{within(id).length}</small>
                </label>
              ))}
            </fieldset>
            <fieldset>
              <legend>Price</legend>
              {[{ id: '', name: 'Any price' }, ...BANDS].map(({ id, name }) => (
                <label key={id}>
                  <input type="radio" name="price" checked={id === (band?.id ?? '')} onChange={() => filter({ price: id })} />
                  {name}
                </label>
              ))}
            </fieldset>
            <fieldset>
              <legend>Color</legend>
              {Object.entries(settings.colors).map(([name, background]) => (
                <label key={name}>
                  <input
                    type="checkbox"
                    checked={colors.includes(name)}
                    onChange={(event) => filter({ color: (event.target.checked ? [...colors, name] : colors.filter((other) => other !== name)).join(',') })}
                  />
                  <span className="dot" style={{ background }} /> {name}
                </label>
              ))}
            </fieldset>
            <fieldset>
              <legend>Show only</legend>
              {[['stock', 'In stock'], ['sale', 'On sale']].map(([key, name]) => (
                <label key={key}>
                  <input type="checkbox" checked={Boolean(get(key))} onChange={(event) => filter({ [key]: event.target.checked ? '1' : '' })} />
                  {name}
                </label>
              ))}
            </fieldset>
          </div>
        </aside>
        <section aria-label="Products">
          <div className="spread toolbar">
            <div className="row">
              <p role="status">{plural(hits.length, 'product')}</p>
              {active.length > 0 && <button className="link" onClick={() => filter(Object.fromEntries(active.map((key) => [key, ''])))}>Clear filters</button>}
            </div>
            <div className="row">
              <label htmlFor="sort">Sort by</label>
              <select id="sort" value={sort.id} onChange={(event) => filter({ sort: event.target.value })}>
                {SORTS.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
              </select>
            </div>
          </div>
          {!hits.length && <p className="empty muted">Nothing matches. Try fewer words or filters.</p>}
          <ul className="grid">
            {hits.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((hit) => <Card key={hit.product.id} {...hit} />)}
          </ul>
          {pages > 1 && (
            <nav className="pager" aria-label="Pages">
              {Array.from({ length: pages }, (_, index) => index + 1).map((number) => (
                <button
                  key={number}
                  aria-label={`Page ${number}`}
                  aria-current={number === page ? 'page' : undefined}
                  onClick={() => {
                    setQuery({ page: number > 1 ? String(number) : '' });
                    window.scrollTo(0, 0);
                  }}
                >
                  {number}
                </button>
              ))}
            </nav>
          )}
        </section>
      </div>
    </>
  );
}
