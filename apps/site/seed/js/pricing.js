import { isShowing, site } from "./calendar.js";
import { dayMonth, load, sum, weekday } from "./lib.js";

export const [prices, exhibitions] = await Promise.all([load("prices.json"), load("exhibitions.json")]);
const priceOf = Object.fromEntries(prices.tickets.map(({ id, price }) => [id, price]));
const payingIn = (party) => sum(prices.tickets.filter(({ price }) => price).map(({ id }) => party[id]));

export const partySize = (party) => sum(Object.values(party));
export const paidShowOn = (date) => exhibitions.find((show) => show.supplement && isShowing(show, date));
export const towerOpenOn = (date) => !site.towerClosed.includes(date);

export function partyProblem(party) {
  if (!partySize(party)) return "Add at least one visitor.";
  if (partySize(party) > prices.maxParty) return `For more than ${prices.maxParty} visitors, please contact us.`;
  if (party.carer > payingIn(party) + party.member) return "One carer comes free with each paying visitor or member.";
  if (partySize(party) === party.child + party.infant) return "Children need someone over 15 with them.";
  return "";
}

export function checkCode(text, date) {
  if (!text.trim()) return {};
  const offer = prices.codes.find(({ code }) => code === text.trim().toUpperCase());
  if (!offer) return { problem: "We don't recognise that code." };
  if (date > offer.until) return { problem: `That code is for visits up to ${dayMonth(offer.until)}.` };
  if (offer.weekdaysOnly && ["Saturday", "Sunday"].includes(weekday(date))) return { problem: "That code is for Monday to Friday." };
  return { offer };
}

function familySaving(party) {
  const { price, adults, children } = prices.family;
  let best = { label: "", amount: 0 };
  for (let count = 1; count * adults <= party.adult; count++) {
    const covered = count * adults * priceOf.adult + Math.min(party.child, count * children) * priceOf.child;
    const amount = covered - count * price;
    if (amount > best.amount) best = { label: `Family ticket saving${count > 1 ? ` × ${count}` : ""}`, amount };
  }
  return best;
}

export function quote({ date, party, tower, show, donate, code }) {
  const lines = prices.tickets
    .filter(({ id }) => party[id])
    .map(({ id, name, price }) => ({ label: `${name} × ${party[id]}`, amount: price * party[id] }));
  const total = () => sum(lines.map(({ amount }) => amount));
  const share = (percent) => Math.round((total() * percent) / 100);
  const paying = payingIn(party);

  const savings = [familySaving(party)];
  const { offer } = checkCode(code, date);
  if (paying >= prices.group.from) savings.push({ label: `Group rate, ${prices.group.percent}% off`, amount: share(prices.group.percent) });
  if (offer) savings.push({ label: `${offer.name}, ${offer.percent}% off`, amount: share(offer.percent), byCode: true });
  const best = savings.reduce((a, b) => (b.amount > a.amount ? b : a));
  if (best.amount) lines.push({ label: best.label, amount: -best.amount });

  const climbers = paying + party.member;
  const paidShow = paidShowOn(date);
  if (tower && climbers && towerOpenOn(date)) lines.push({ label: `Tower climb × ${climbers}`, amount: prices.tower * climbers });
  if (show && paying && paidShow) lines.push({ label: `${paidShow.title} × ${paying}`, amount: paidShow.supplement * paying });
  if (donate && total()) lines.push({ label: "Donation", amount: Math.ceil((total() * prices.donationPercent) / 1000) * 10 });
  return { lines, total: total(), codeUsed: Boolean(best.byCode) };
}

export function eventCost(event, places, visit) {
  const reduced = visit?.date === event.date ? Math.min(places, partySize(visit.party)) : 0;
  const saving = reduced * Math.min(event.price, prices.sameDayEventSaving);
  return { saving, total: event.price * places - saving };
}
