const KEY = "skerrow.plan";

export function recall(key, storage = localStorage) {
  try {
    return JSON.parse(storage.getItem(key));
  } catch {
    return null;
  }
}

// { visit: the form's choices with the lines and total as quoted, places: { event id: how many } }
export const readPlan = () => ({ visit: null, places: {}, ...recall(KEY) });

export function changePlan(change) {
  const plan = readPlan();
  change(plan);
  localStorage.setItem(KEY, JSON.stringify(plan));
  dispatchEvent(new Event("planchange"));
}

export function onPlanChange(listener) {
  addEventListener("planchange", listener);
  addEventListener("storage", listener);
  addEventListener("pageshow", (event) => event.persisted && listener());
}
