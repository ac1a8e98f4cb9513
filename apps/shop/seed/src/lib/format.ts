const usd = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const date = (iso: string, options: Intl.DateTimeFormatOptions) => new Date(iso).toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });

export const money = (cents: number) => usd.format(cents / 100);
export const longDate = (iso: string) => date(iso, { month: 'short', day: 'numeric', year: 'numeric' });
export const weekday = (iso: string) => date(iso, { weekday: 'short', month: 'short', day: 'numeric' });
export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const variantName = ({ color, size }: { color: string; size: string }) => (size ? `${color} / ${size}` : color);
export const units = (items: { quantity: number }[]) => items.reduce((total, item) => total + item.quantity, 0);

export function weight(ounces: number) {
  if (ounces < 16) return `${ounces} oz`;
  return `${Math.floor(ounces / 16)} lb${ounces % 16 ? ` ${ounces % 16} oz` : ''}`;
}
