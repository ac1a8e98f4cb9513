import {
  EuiButton, EuiComboBox, EuiConfirmModal, EuiContextMenu, EuiDataGrid, EuiDatePicker, EuiFormRow,
  EuiPopover, EuiProvider, EuiRange, EuiSuperSelect, EuiSwitch,
} from "@elastic/eui";
import moment from "moment";
import { useState } from "react";
import { page } from "../mount.js";
import { BATCHES, CITIES, FRUITS, SIZES, money, save, saveFlag, say } from "./shared.js";

const Theme = ({ children }) => <EuiProvider colorMode="light">{children}</EuiProvider>;
const options = (labels) => labels.map((label) => ({ label }));
const iso = (day) => day?.format("YYYY-MM-DD") ?? "no date";

export const combo = page(() => {
  const [chosen, setChosen] = useState([]);
  return (
    <EuiFormRow label="City">
      <EuiComboBox
        placeholder="Select a city" singleSelection={{ asPlainText: true }} options={options(CITIES)}
        selectedOptions={chosen} onChange={(next) => (setChosen(next), save(next.map(({ label }) => label)))}
      />
    </EuiFormRow>
  );
}, Theme);

export const multiple = page(() => {
  const [chosen, setChosen] = useState([]);
  return (
    <>
      <EuiFormRow label="Fruits">
        <EuiComboBox
          placeholder="Select fruits" options={options(FRUITS)} selectedOptions={chosen} onChange={setChosen}
        />
      </EuiFormRow>
      <EuiFormRow>
        <EuiButton onClick={() => say(`Ordered: ${chosen.map(({ label }) => label).join(", ")}`)}>
          Place order
        </EuiButton>
      </EuiFormRow>
    </>
  );
}, Theme);

export const superselect = page(() => {
  const [size, setSize] = useState("Small");
  return (
    <EuiFormRow label="Loaf size">
      <EuiSuperSelect
        options={SIZES.map((value) => ({ value, inputDisplay: value }))} valueOfSelected={size}
        onChange={(next) => (setSize(next), save(next))}
      />
    </EuiFormRow>
  );
}, Theme);

export const date = page(() => {
  const [day, setDay] = useState(moment("2024-04-16"));
  return (
    <EuiFormRow label="Pickup date">
      <EuiDatePicker selected={day} onChange={(next) => (setDay(next), save(iso(next)))} />
    </EuiFormRow>
  );
}, Theme);

export const range = page(() => {
  const [[start, end], setDays] = useState([moment("2024-04-02"), moment("2024-04-19")]);
  const change = (...days) => (setDays(days), save(days.map(iso).join(" to ")));
  const both = { startDate: start, endDate: end };
  return (
    <>
      <EuiFormRow label="Start date">
        <EuiDatePicker {...both} selected={start} maxDate={end} onChange={(day) => change(day, end)} />
      </EuiFormRow>
      <EuiFormRow label="End date">
        <EuiDatePicker {...both} selected={end} minDate={start} onChange={(day) => change(start, day)} />
      </EuiFormRow>
    </>
  );
}, Theme);

export const toggle = page(() => {
  const [on, setOn] = useState(true);
  const change = ({ target }) => (setOn(target.checked), saveFlag(target.checked));
  return <EuiSwitch label="Text reminders" checked={on} onChange={change} />;
}, Theme);

export const slider = page(() => {
  const [value, setValue] = useState(60);
  const change = ({ currentTarget }) => (setValue(currentTarget.value), save(currentTarget.value));
  return (
    <EuiFormRow label="Hydration">
      <EuiRange min={50} max={90} value={value} onChange={change} showLabels showValue />
    </EuiFormRow>
  );
}, Theme);

export const confirm = page(() => {
  const [open, setOpen] = useState(false);
  const answer = (report) => () => (setOpen(false), say(report));
  return (
    <>
      <EuiButton color="danger" onClick={() => setOpen(true)}>Delete recipe</EuiButton>
      {open && (
        <EuiConfirmModal
          aria-labelledby="question" title="Delete Brioche?" titleProps={{ id: "question" }} buttonColor="danger"
          cancelButtonText="Keep it" confirmButtonText="Delete"
          onCancel={answer("Kept: Brioche")} onConfirm={answer("Deleted: Brioche")}
        >
          <p>This cannot be undone.</p>
        </EuiConfirmModal>
      )}
    </>
  );
}, Theme);

export const submenu = page(() => {
  const [open, setOpen] = useState(false);
  const item = (name) => ({ name, onClick: () => (setOpen(false), save(name)) });
  const panels = [
    { id: 0, items: [item("Print"), item("Duplicate"), { name: "Move to", panel: 1 }] },
    { id: 1, title: "Shelves", items: ["Breads", "Cakes", "Pastries"].map(item) },
  ];
  return (
    <EuiPopover
      button={<EuiButton onClick={() => setOpen(!open)}>Actions</EuiButton>} isOpen={open}
      closePopover={() => setOpen(false)} panelPaddingSize="none" anchorPosition="downLeft"
    >
      <EuiContextMenu initialPanelId={0} panels={panels} />
    </EuiPopover>
  );
}, Theme);

const COLUMNS = Object.entries({ name: "Name", fruit: "Fruit", jars: "Jars", cost: "Cost" })
  .map(([id, displayAsText]) => ({ id, displayAsText }));
const Cell = ({ rowIndex, columnId }) => (columnId === "cost" ? money : String)(BATCHES[rowIndex][columnId]);

export const grid = page(() => {
  const [visibleColumns, setVisibleColumns] = useState(COLUMNS.map(({ id }) => id));
  return (
    <EuiDataGrid
      aria-label="Batches" height={420} columns={COLUMNS} columnVisibility={{ visibleColumns, setVisibleColumns }}
      rowCount={BATCHES.length} renderCellValue={Cell}
    />
  );
}, Theme);
