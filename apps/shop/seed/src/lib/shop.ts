import { createContext, useContext } from 'react';
import type { Shop } from './types';

export const ShopContext = createContext<(Shop & { refresh: () => void }) | null>(null);

export function useShop() {
  const shop = useContext(ShopContext)!;
  function findSku(sku: string) {
    const product = shop.products.find((candidate) => candidate.variants.some((variant) => variant.sku === sku));
    return product && { product, variant: product.variants.find((variant) => variant.sku === sku)! };
  }
  return { ...shop, findSku };
}
