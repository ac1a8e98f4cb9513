import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Empty, Pending } from './components/parts';
import { useApi } from './lib/api';
import { useCart } from './lib/cart';
import { money, units } from './lib/format';
import { Link, navigate, setQuery, useLocation } from './lib/router';
import { ShopContext, useShop } from './lib/shop';
import type { Shop } from './lib/types';
import { CartPage } from './pages/Cart';
import { CatalogPage } from './pages/Catalog';
import { CheckoutPage } from './pages/Checkout';
import { OrderPage, OrdersPage } from './pages/Orders';
import { ProductPage } from './pages/Product';
import { StockroomPage } from './pages/Stockroom';
import './styles.css';

function Page() {
  const [, section, id] = useLocation().path.split('/');
  if (!section) return <CatalogPage />;
  if (section === 'products') return <ProductPage key={id} id={id} />;
  if (section === 'cart') return <CartPage />;
  if (section === 'checkout') return <CheckoutPage step={id || 'details'} />;
  if (section === 'orders') return id ? <OrderPage key={id} number={id} /> : <OrdersPage />;
  if (section === 'stockroom') return <StockroomPage />;
  return <Empty title="Page not found">This trail does not go anywhere.</Empty>;
}

function Search() {
  const { path, query } = useLocation();
  const searched = path === '/' ? (query.get('q') ?? '') : '';
  const [text, setText] = useState(searched);
  useEffect(() => setText(searched), [searched, path]);
  return (
    <form
      role="search"
      className="search"
      onSubmit={(event) => {
        event.preventDefault();
        if (path === '/') setQuery({ q: text.trim(), page: '' });
        else navigate(`/?q=${encodeURIComponent(text.trim())}`);
      }}
    >
      <input type="search" aria-label="Search products" placeholder="Tents, wool, stoves…" value={text} onChange={(event) => setText(event.target.value)} />
      <button>Search</button>
    </form>
  );
}

function Layout() {
  const { settings } = useShop();
  const { items } = useCart();
  const { path } = useLocation();
  const link = (to: string) => ({ to, 'aria-current': path === to ? ('page' as const) : undefined });
  return (
    <>
      <header>
        <p className="banner">Free standard shipping from {money(settings.freeShippingFrom)}</p>
        <div className="masthead wrap">
          <Link to="/" className="brand"><img src="/logo.svg" alt="" width="34" height="34" />{settings.name}</Link>
          <Search />
          <nav aria-label="Main">
            <Link {...link('/')}>Shop</Link>
            <Link {...link('/orders')}>Orders</Link>
            <Link {...link('/cart')}>Cart <span className="count">{units(items)}</span></Link>
          </nav>
        </div>
      </header>
      <main className="wrap"><Page /></main>
      <footer>
        <div className="wrap spread">
          <p><strong>{settings.name}</strong><br />{settings.address}</p>
          <p>Unused gear can come back within 30 days.</p>
          <Link to="/stockroom">Stockroom</Link>
        </div>
      </footer>
    </>
  );
}

function App() {
  const { data, error, reload } = useApi<Shop>('/shop');
  if (!data) return <Pending error={error} />;
  return (
    <ShopContext.Provider value={{ ...data, refresh: reload }}>
      <Layout />
    </ShopContext.Provider>
  );
}

createRoot(document.getElementById('root')!).render(<App />);
