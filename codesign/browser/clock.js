(aheadMs) => {
  const Real = Date;
  const now = () => Real.now() + aheadMs;
  window.Date = new Proxy(Real, {
    apply: () => new Real(now()).toString(),
    construct: (_, args, kind) => Reflect.construct(Real, args.length ? args : [now()], kind),
    get: (_, name) => (name === "now" ? now : Real[name]),
  });
}
