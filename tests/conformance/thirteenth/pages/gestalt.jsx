import "gestalt/dist/gestalt.css";
import {
  Box, Button, ComboBox, Dropdown, Flex, Label, Layer, Modal, OverlayPanel, RadioGroup, Switch, Text, TextField,
} from "gestalt";
import { useRef, useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, SIZES, save, saveFlag } from "../shared.js";

const OPTIONS = CITIES.map((city) => ({ label: city, value: city }));

export const combobox = page(() => (
  <ComboBox
    id="city" label="City" placeholder="Select a city" options={OPTIONS} noResultText="No results"
    accessibilityClearButtonLabel="Clear the current value" onSelect={({ item }) => save(item.value)}
  />
));

export const toggle = page(() => {
  const [on, setOn] = useState(false);
  return (
    <Flex alignItems="center" gap={2}>
      <Label htmlFor="reminders"><Text>Text reminders</Text></Label>
      <Switch id="reminders" switched={on} onChange={({ value }) => (setOn(value), saveFlag(value))} />
    </Flex>
  );
});

export const radios = page(() => {
  const [size, setSize] = useState("Small");
  return (
    <RadioGroup id="size" legend="Loaf size">
      {SIZES.map((name) => (
        <RadioGroup.RadioButton
          key={name} id={name} name="size" label={name} value={name} checked={size === name}
          onChange={() => (setSize(name), save(name))}
        />
      ))}
    </RadioGroup>
  );
});

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("Brioche");
  const close = () => setOpen(false);
  const footer = (
    <Flex gap={2} justifyContent="end">
      <Button text="Cancel" onClick={close} />
      <Button color="red" text="Save" onClick={() => (save(title), close())} />
    </Flex>
  );
  return (
    <>
      <Button text="Rename recipe" onClick={() => setOpen(true)} />
      {open && (
        <Layer>
          <Modal accessibilityModalLabel="Rename" heading="Rename" size="sm" onDismiss={close} footer={footer}>
            <TextField id="title" label="Title" value={title} onChange={({ value }) => setTitle(value)} />
          </Modal>
        </Layer>
      )}
    </>
  );
});

export const panel = page(() => {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button text="Show invoice" onClick={() => setOpen(true)} />
      {open && (
        <Layer>
          <OverlayPanel
            accessibilityLabel="Invoice" heading="Invoice" size="sm" onDismiss={() => setOpen(false)}
            footer={(
              <OverlayPanel.DismissingElement>
                {({ onDismissStart }) => <Button text="Done" onClick={onDismissStart} />}
              </OverlayPanel.DismissingElement>
            )}
          >
            {[["Goods", "$58.00"], ["Delivery", "$6.25"], ["Amount due", "$64.25"]].map(([name, amount]) => (
              <Box key={name} display="flex" justifyContent="between" paddingY={2}>
                <Text>{name}</Text><Text weight="bold">{amount}</Text>
              </Box>
            ))}
          </OverlayPanel>
        </Layer>
      )}
    </>
  );
});

export const menu = page(() => {
  const [open, setOpen] = useState(false);
  const anchor = useRef(null);
  return (
    <>
      <Button
        ref={anchor} text="Actions" iconEnd="arrow-down" selected={open} onClick={() => setOpen(!open)}
        accessibilityControls="actions" accessibilityExpanded={open} accessibilityHaspopup
      />
      {open && (
        <Dropdown id="actions" anchor={anchor.current} onDismiss={() => setOpen(false)}>
          {ACTIONS.map((name) => (
            <Dropdown.Item
              key={name} option={{ label: name, value: name }} disabled={name === "Archive"}
              onSelect={({ item }) => (save(item.value), setOpen(false))}
            />
          ))}
        </Dropdown>
      )}
    </>
  );
});
