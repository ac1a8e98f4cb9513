export type Variant = { sku: string; color: string; size: string; listPrice: number; price: number; available: number; due: string | null };

export interface Product {
  id: string;
  name: string;
  category: string;
  art: string;
  ounces: number;
  added: string;
  description: string;
  details: string[];
  isNew: boolean;
  sale: { percent: number; ends: string } | null;
  multiBuy?: { quantity: number; percent: number };
  bulky?: boolean;
  groundOnly?: boolean;
  variants: Variant[];
}

export type Address = { name: string; email: string; street: string; city: string; state: string; zip: string };

export interface Shop {
  settings: {
    name: string;
    address: string;
    today: string;
    freeShippingFrom: number;
    lowStockAt: number;
    maxPerLine: number;
    categories: { id: string; name: string }[];
    colors: Record<string, string>;
    customer: Address & { id: string };
  };
  states: { code: string; name: string }[];
  products: Product[];
}

export type Item = { sku: string; quantity: number };

export interface Line extends Item {
  productId: string;
  name: string;
  color: string;
  size: string;
  listPrice: number;
  price: number;
  amount: number;
  multiBuy: number;
  discount: number;
}

export type Delivery = { id: string; name: string; price: number; arrives: string; unavailable?: undefined };

export interface Totals {
  subtotal: number;
  multiBuy: number;
  discount: number;
  shipping: number;
  tax: number;
  taxState: string;
  taxRate: number;
  total: number;
}

export interface Quote {
  lines: Line[];
  offer: { code: string; applied: boolean; kind?: string; message: string } | null;
  options: (Delivery | { id: string; name: string; unavailable: string })[];
  problems: Record<string, string>;
  delivery: Delivery;
  totals: Totals;
}

export interface Order {
  number: string;
  placed: string;
  status: 'open' | 'fulfilled' | 'canceled';
  closed: string | null;
  address: Address;
  note: string;
  code: string | null;
  delivery: Delivery;
  lines: Line[];
  totals: Totals;
}
