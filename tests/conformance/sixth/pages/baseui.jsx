import { Checkbox } from "@base-ui/react/checkbox";
import { CheckboxGroup } from "@base-ui/react/checkbox-group";
import { Combobox } from "@base-ui/react/combobox";
import { Dialog } from "@base-ui/react/dialog";
import { Field } from "@base-ui/react/field";
import { Menu } from "@base-ui/react/menu";
import { Select } from "@base-ui/react/select";
import { Slider } from "@base-ui/react/slider";
import { Switch } from "@base-ui/react/switch";
import { useState } from "react";
import look from "./look.module.css";
import "./forms.css";
import { page } from "../mount.js";
import { CITIES, FRUITS, save, saveFlag } from "./shared.js";

const Choice = ({ label, names, ...rest }) => (
  <Select.Root {...rest}>
    <Select.Label className="label">{label}</Select.Label>
    <Select.Trigger className="plain"><Select.Value placeholder="Choose one" /> <Select.Icon /></Select.Trigger>
    <Select.Portal>
      <Select.Positioner sideOffset={8}>
        <Select.Popup className={look.popup}>
          <Select.List className={look.list}>
            {names.map((name) => (
              <Select.Item key={name} value={name} className={look.item}>
                <Select.ItemText>{name}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.List>
        </Select.Popup>
      </Select.Positioner>
    </Select.Portal>
  </Select.Root>
);

export const select = page(() => <Choice label="City" names={CITIES} onValueChange={save} />);

export const combobox = page(() => (
  <Combobox.Root items={CITIES} onValueChange={(city) => save(city ?? "no city")}>
    <label className="label" htmlFor="city">City</label>
    <Combobox.Input id="city" className="plain" placeholder="e.g. Athens" />
    <Combobox.Portal>
      <Combobox.Positioner sideOffset={4}>
        <Combobox.Popup className={look.popup}>
          <Combobox.Empty>No cities found.</Combobox.Empty>
          <Combobox.List className={look.list}>
            {(city) => <Combobox.Item key={city} value={city} className={look.item}>{city}</Combobox.Item>}
          </Combobox.List>
        </Combobox.Popup>
      </Combobox.Positioner>
    </Combobox.Portal>
  </Combobox.Root>
));

export const toggle = page(() => (
  <label className="inline">
    <Switch.Root defaultChecked className={look.switch} onCheckedChange={saveFlag}>
      <Switch.Thumb className={look.knob} />
    </Switch.Root>
    Text reminders
  </label>
));

export const checkboxes = page(() => (
  <CheckboxGroup aria-labelledby="spreads" defaultValue={["Butter", "Honey"]}
    onValueChange={(on) => save(on.toSorted())}>
    <div id="spreads">Spreads</div>
    {["Butter", "Honey", "Jam"].map((name) => (
      <label key={name} className="inline">
        <Checkbox.Root name="spread" value={name} className={look.box}>
          <Checkbox.Indicator>✓</Checkbox.Indicator>
        </Checkbox.Root>
        {name}
      </label>
    ))}
  </CheckboxGroup>
));

export const slider = page(() => (
  <Slider.Root min={120} max={250} step={5} defaultValue={200} onValueChange={save}>
    <Slider.Label className="label">Oven temperature</Slider.Label>
    <Slider.Value />
    <Slider.Control className={look.control}>
      <Slider.Track className={look.track}>
        <Slider.Indicator className={look.filled} />
        <Slider.Thumb className={look.thumb} />
      </Slider.Track>
    </Slider.Control>
  </Slider.Root>
));

export const dialog = page(() => {
  const [open, setOpen] = useState(false);
  const submit = (event) => {
    event.preventDefault();
    save([...new FormData(event.target).values()]);
    setOpen(false);
  };
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger className="plain">New recipe</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Backdrop className={look.veil} />
        <Dialog.Popup className={look.dialog}>
          <Dialog.Title>Add a recipe</Dialog.Title>
          <form onSubmit={submit}>
            <Field.Root name="title">
              <Field.Label className="label">Title</Field.Label>
              <Field.Control className="plain" />
            </Field.Root>
            <Choice label="Fruit" name="fruit" names={FRUITS} />
            <div className="inline">
              <Dialog.Close className="plain">Cancel</Dialog.Close>
              <button className="plain">Save</button>
            </div>
          </form>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
});

const Popup = ({ children }) => (
  <Menu.Portal>
    <Menu.Positioner sideOffset={4}><Menu.Popup className={look.popup}>{children}</Menu.Popup></Menu.Positioner>
  </Menu.Portal>
);
const item = (name) => (
  <Menu.Item key={name} className={look.item} disabled={name === "Drinks"} onClick={() => save(name)}>{name}</Menu.Item>
);
export const submenu = page(() => (
  <Menu.Root>
    <Menu.Trigger className="plain">Actions</Menu.Trigger>
    <Popup>
      {["Print", "Duplicate"].map(item)}
      <Menu.SubmenuRoot>
        <Menu.SubmenuTrigger className={look.item}>Move to</Menu.SubmenuTrigger>
        <Popup>{["Breads", "Pastries", "Drinks"].map(item)}</Popup>
      </Menu.SubmenuRoot>
    </Popup>
  </Menu.Root>
));
