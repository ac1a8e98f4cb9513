import { AlertDialog, DropdownMenu, RadioGroup, Select, Slider, Switch, Tabs } from "radix-ui";
import { FRUITS, reactForm, render, say } from "./kit.js";

const panel = { background: "white", border: "1px solid", padding: 8 };

export const select = () =>
  reactForm("Apple", (value, set) => (
    <Select.Root value={value} onValueChange={set}>
      <label htmlFor="fruit">Fruit </label>
      <Select.Trigger id="fruit"><Select.Value /></Select.Trigger>
      <Select.Portal>
        <Select.Content position="popper" style={{ ...panel, maxHeight: 200 }}>
          <Select.Viewport>{FRUITS.map((each) => <Select.Item key={each} value={each}><Select.ItemText>{each}</Select.ItemText></Select.Item>)}</Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  ));

export const toggle = () =>
  reactForm(false, (value, set) => (
    <>
      <Switch.Root id="wrap" checked={value} onCheckedChange={set} style={{ width: 40, height: 20, background: value ? "green" : "grey" }} />
      <label htmlFor="wrap">Gift wrap</label>
    </>
  ));

export const radios = () =>
  reactForm("Small", (value, set) => (
    <RadioGroup.Root aria-label="Size" value={value} onValueChange={set}>
      {["Small", "Large"].map((each) => (
        <div key={each}>
          <RadioGroup.Item id={each} value={each} style={{ width: 20, height: 20, background: value === each ? "green" : "white" }} />
          <label htmlFor={each}>{each}</label>
        </div>
      ))}
    </RadioGroup.Root>
  ));

export const slider = () =>
  reactForm(30, (value, set) => (
    <>
      <p>Volume</p>
      <Slider.Root step={5} value={[value]} onValueChange={([it]) => set(it)} style={{ display: "flex", position: "relative", height: 20, background: "silver" }}>
        <Slider.Thumb style={{ display: "block", width: 20, height: 20, background: "navy" }} />
      </Slider.Root>
    </>
  ));

export const dialog = () =>
  render(
    <AlertDialog.Root>
      <AlertDialog.Trigger>Delete</AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
        <AlertDialog.Content style={{ ...panel, position: "fixed", top: 200, left: 400 }}>
          <AlertDialog.Title>Delete the recipe?</AlertDialog.Title>
          <AlertDialog.Description>This cannot be undone.</AlertDialog.Description>
          <AlertDialog.Cancel onClick={() => say("Kept.")}>Cancel</AlertDialog.Cancel>
          <AlertDialog.Action onClick={() => say("Gone.")}>Yes, delete recipe</AlertDialog.Action>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>,
  );

export const menu = () =>
  render(
    <DropdownMenu.Root>
      <DropdownMenu.Trigger>Actions</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content style={panel}>
          <DropdownMenu.Item onSelect={() => say("Chose Rename.")}>Rename</DropdownMenu.Item>
          <DropdownMenu.Item disabled onSelect={() => say("Chose Archive.")}>Archive</DropdownMenu.Item>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>,
  );

export const tabs = () =>
  render(
    <Tabs.Root defaultValue="a">
      <Tabs.List><Tabs.Trigger value="a">Method</Tabs.Trigger><Tabs.Trigger value="b">Cost</Tabs.Trigger></Tabs.List>
      <Tabs.Content value="a">Stir well.</Tabs.Content>
      <Tabs.Content value="b"><dl><dt>Total</dt><dd>$12.50</dd></dl></Tabs.Content>
    </Tabs.Root>,
  );
