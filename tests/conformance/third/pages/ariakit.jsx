import * as Ariakit from "@ariakit/react";
import { useState } from "react";
import "./forms.css";
import { page } from "../mount.js";
import { COUNTRIES, HERBS, save } from "./shared.js";

export const select = page(() => (
  <Ariakit.SelectProvider defaultValue="Basil" setValue={save}>
    <Ariakit.SelectLabel className="label">Herb</Ariakit.SelectLabel>
    <Ariakit.Select className="plain" />
    <Ariakit.SelectPopover gutter={4} className="popover">
      {HERBS.map((herb) => <Ariakit.SelectItem key={herb} value={herb} className="item" />)}
    </Ariakit.SelectPopover>
  </Ariakit.SelectProvider>
));

export const combobox = page(() => {
  const [search, setSearch] = useState("");
  const matches = COUNTRIES.filter((country) => country.toLowerCase().includes(search.toLowerCase()));
  return (
    <Ariakit.ComboboxProvider setValue={setSearch} setSelectedValue={save}>
      <Ariakit.ComboboxLabel className="label">Country</Ariakit.ComboboxLabel>
      <Ariakit.Combobox placeholder="Search" className="plain" />
      <Ariakit.ComboboxPopover gutter={4} sameWidth className="popover">
        {matches.map((country) => <Ariakit.ComboboxItem key={country} value={country} className="item" />)}
        {matches.length === 0 && <div className="item">No results found</div>}
      </Ariakit.ComboboxPopover>
    </Ariakit.ComboboxProvider>
  );
});

export const dialog = page(() => {
  const store = Ariakit.useDialogStore();
  return (
    <>
      <Ariakit.Button className="plain" onClick={store.show}>Show receipt</Ariakit.Button>
      <Ariakit.Dialog store={store} backdrop={<div className="backdrop" />} className="modal">
        <Ariakit.DialogHeading>Receipt</Ariakit.DialogHeading>
        <dl>
          <dt>Subtotal</dt><dd>$42.00</dd>
          <dt>Delivery</dt><dd>$4.50</dd>
          <dt>Amount due</dt><dd>$46.50</dd>
        </dl>
        <Ariakit.DialogDismiss className="plain">Close</Ariakit.DialogDismiss>
      </Ariakit.Dialog>
    </>
  );
});

const Action = ({ name }) => <Ariakit.MenuItem className="item" onClick={() => save(name)}>{name}</Ariakit.MenuItem>;

export const submenu = page(() => (
  <Ariakit.MenuProvider>
    <Ariakit.MenuButton className="plain">Actions <Ariakit.MenuButtonArrow /></Ariakit.MenuButton>
    <Ariakit.Menu gutter={4} className="popover">
      <Action name="Print" />
      <Ariakit.MenuProvider>
        <Ariakit.MenuButton render={<Ariakit.MenuItem className="item" />}>
          Move to <Ariakit.MenuButtonArrow />
        </Ariakit.MenuButton>
        <Ariakit.Menu portal gutter={8} className="popover">
          {["Starters", "Mains", "Desserts"].map((name) => <Action key={name} name={name} />)}
        </Ariakit.Menu>
      </Ariakit.MenuProvider>
    </Ariakit.Menu>
  </Ariakit.MenuProvider>
));
