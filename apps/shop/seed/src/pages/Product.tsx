import { useEffect, useState } from 'react';
import { Empty, Price, Stepper } from '../components/parts';
import { ProductArt } from '../components/ProductArt';
import { useCart } from '../lib/cart';
import { longDate, variantName, weight } from '../lib/format';
import { Link, setQuery, useLocation, useTitle } from '../lib/router';
import { useShop } from '../lib/shop';
import type { Product, Variant } from '../lib/types';

function Availability({ variant }: { variant: Variant }) {
  const { settings } = useShop();
  if (variant.available === 0) return <p className="bad">Sold out.{variant.due && ` More due ${longDate(variant.due)}.`}</p>;
  if (variant.available <= settings.lowStockAt) return <p className="warn">Only {variant.available} left</p>;
  return <p className="good">In stock</p>;
}

function Details({ product }: { product: Product }) {
  const { settings } = useShop();
  const cart = useCart();
  const sku = useLocation().query.get('sku');
  const { variants } = product;
  const variant = variants.find((one) => one.sku === sku) ?? variants.find((one) => one.available > 0) ?? variants[0];
  const [wanted, setWanted] = useState(1);
  const [added, setAdded] = useState(0);
  useTitle(product.name);
  useEffect(() => setAdded(0), [variant.sku]);

  const room = cart.limit(variant.sku) - cart.quantityOf(variant.sku);
  const quantity = Math.max(1, Math.min(wanted, room));
  const choose = (next: Variant) => setQuery({ sku: next.sku }, { replace: true });

  function chooseColor(color: string) {
    const options = variants.filter((one) => one.color === color);
    choose(options.find((one) => one.size === variant.size) ?? options[0]);
  }

  return (
    <>
      <nav aria-label="Breadcrumb" className="crumbs">
        <Link to="/">All gear</Link> /{' '}
        <Link to={`/?category=${product.category}`}>{settings.categories.find(({ id }) => id === product.category)?.name}</Link>
      </nav>
      <div className="product">
        <ProductArt art={product.art} color={variant.color} label={`${product.name} in ${variant.color}`} />
        <div className="stack">
          <h1>{product.name}</h1>
          <p className="row">
            <Price price={variant.price} listPrice={variant.listPrice} />
            {product.sale && <span className="tag sale">{product.sale.percent}% off until {longDate(product.sale.ends)}</span>}
          </p>
          <p>{product.description}</p>
          {product.multiBuy && <p className="notice">Buy {product.multiBuy.quantity} or more, in any mix, and save {product.multiBuy.percent}%.</p>}
          <fieldset className="choices">
            <legend>Color</legend>
            {[...new Set(variants.map((one) => one.color))].map((color) => (
              <label key={color}>
                <input type="radio" name="color" checked={color === variant.color} onChange={() => chooseColor(color)} />
                <span className="dot" style={{ background: settings.colors[color] }} /> {color}
              </label>
            ))}
          </fieldset>
          {variant.size && (
            <fieldset className="choices">
              <legend>Size</legend>
              {variants.filter((one) => one.color === variant.color).map((one) => (
                <label key={one.sku} className={one.available ? undefined : 'gone'}>
                  <input type="radio" name="size" checked={one === variant} onChange={() => choose(one)} />
                  {one.size}
                </label>
              ))}
            </fieldset>
          )}
          <Availability variant={variant} />
          <div className="row">
            <Stepper name={product.name} value={quantity} max={room} onChange={setWanted} />
            <button className="primary grow" disabled={room <= 0} onClick={() => setAdded(cart.add(variant.sku, quantity))}>Add to cart</button>
          </div>
          {room <= 0 && variant.available > 0 && <p className="muted">Your cart holds as many of these as we can send.</p>}
          {added > 0 && <p role="status" className="notice good">Added {added} × {variantName(variant)}. <Link to="/cart">View cart</Link></p>}
          <h2>Details</h2>
          <ul className="details">
            {product.details.map((detail) => <li key={detail}>{detail}</li>)}
            <li>Weighs about {weight(product.ounces)}</li>
            {product.bulky && <li>Bulky item: $8.00 handling each, even with free shipping</li>}
            {product.groundOnly && <li>Standard shipping or pickup only</li>}
            <li>SKU {variant.sku}</li>
          </ul>
        </div>
      </div>
    </>
  );
}

export function ProductPage({ id }: { id: string }) {
  const product = useShop().products.find((one) => one.id === id);
  return product?.variants.length ? <Details product={product} /> : <Empty title="Product not found">We may have stopped selling it.</Empty>;
}
