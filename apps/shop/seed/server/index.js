import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { catalog } from './catalog.js';
import slip from './legacy/slip.cjs';
import { cancelOrder, findOrder, fulfillOrder, myOrders, placeOrder } from './orders.js';
import { quote } from './quote.js';
import { adjustStock, stockroom } from './stock.js';
import { Refusal, root, settings, states } from './store.js';

const dist = path.join(root, 'dist');
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
};

const routes = [
  ['GET', /^\/api\/shop$/, () => ({ settings, states, products: catalog() })],
  ['POST', /^\/api\/quote$/, quote],
  ['GET', /^\/api\/orders$/, myOrders],
  ['POST', /^\/api\/orders$/, placeOrder],
  ['POST', /^\/api\/orders\/([\w-]+)\/cancel$/, (_, number) => cancelOrder(number)],
  ['POST', /^\/api\/orders\/([\w-]+)\/fulfill$/, (_, number) => fulfillOrder(number)],
  ['GET', /^\/api\/stock$/, stockroom],
  ['POST', /^\/api\/stock$/, adjustStock],
];

async function readBody(request) {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    body += chunk;
    if (body.length > 100_000) throw new Refusal(413, 'That request is too large.');
  }
  try {
    return JSON.parse(body || '{}') ?? {};
  } catch {
    throw new Refusal(400, 'That request is not valid JSON.');
  }
}

async function answer(request) {
  const { pathname } = new URL(request.url, 'http://127.0.0.1');
  for (const [method, pattern, handle] of routes) {
    const match = request.method === method && pathname.match(pattern);
    if (match) return ['.json', JSON.stringify(handle(await readBody(request), match[1]))];
  }
  if (pathname.startsWith('/api/')) throw new Refusal(404, 'Not found.');
  if (pathname.startsWith('/slips/')) return ['.html', slip.render(findOrder(pathname.slice(7)), settings)];

  const file = path.join(dist, path.extname(pathname) ? pathname : 'index.html');
  if (!file.startsWith(dist + path.sep) || !fs.existsSync(file)) throw new Refusal(404, 'Not found.');
  return [path.extname(file), fs.readFileSync(file)];
}

const server = http.createServer(async (request, response) => {
  const send = (status, type, body) => {
    response.writeHead(status, { 'Content-Type': TYPES[type] ?? 'application/octet-stream', 'Cache-Control': 'no-store' });
    response.end(body);
  };
  try {
    send(200, ...(await answer(request)));
  } catch (error) {
    if (error instanceof Refusal) return send(error.status, '.json', JSON.stringify({ error: error.message, fields: error.fields }));
    console.error(error);
    send(500, '.json', JSON.stringify({ error: 'Something went wrong on our side.' }));
  }
});

server.listen(Number(process.env.PORT ?? 4000), '127.0.0.1', () => {
  console.log(`${settings.name} is open at http://127.0.0.1:${server.address().port}`);
});
