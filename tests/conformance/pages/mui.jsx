import { Autocomplete, Button, Dialog, DialogActions, DialogTitle, FormControlLabel, Menu, MenuItem, Radio, RadioGroup, Slider, Switch, TextField } from "@mui/material";
import { useState } from "react";
import { FRUITS, reactForm, render, say } from "./kit.js";

const fruitBox = (props) => <TextField {...props} label="Fruit" />;

export const autocomplete = () => reactForm("Apple", (value, set) => <Autocomplete options={FRUITS} value={value} onChange={(_, it) => set(it)} renderInput={fruitBox} />);

export const suggestions = () => reactForm("Apple", (value, set) => <Autocomplete freeSolo options={FRUITS} inputValue={value} onInputChange={(_, it) => set(it)} renderInput={fruitBox} />);

export const select = () =>
  reactForm("Apple", (value, set) => (
    <TextField select fullWidth label="Fruit" value={value} onChange={(event) => set(event.target.value)}>
      {FRUITS.map((each) => <MenuItem key={each} value={each}>{each}</MenuItem>)}
    </TextField>
  ));

export const toggle = () => reactForm(false, (value, set) => <FormControlLabel label="Gift wrap" control={<Switch checked={value} onChange={(_, it) => set(it)} />} />);

export const radios = () =>
  reactForm("Small", (value, set) => (
    <RadioGroup aria-label="Size" value={value} onChange={(_, it) => set(it)}>
      {["Small", "Large"].map((each) => <FormControlLabel key={each} label={each} value={each} control={<Radio />} />)}
    </RadioGroup>
  ));

export const slider = () =>
  reactForm(30, (value, set) => (
    <>
      <p id="volume">Volume</p>
      <Slider aria-labelledby="volume" step={5} value={value} onChange={(_, it) => set(it)} />
    </>
  ));

function Asking() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Delete</Button>
      <Dialog open={isOpen}>
        <DialogTitle>Delete the recipe?</DialogTitle>
        <DialogActions>
          <Button onClick={() => (setOpen(false), say("Kept."))}>Cancel</Button>
          <Button onClick={() => (setOpen(false), say("Gone."))}>Agree</Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
export const dialog = () => render(<Asking />);

function Actions() {
  const [anchor, setAnchor] = useState(null);
  return (
    <>
      <Button onClick={(event) => setAnchor(event.currentTarget)}>Actions</Button>
      <Menu anchorEl={anchor} open={!!anchor} onClose={() => setAnchor(null)}>
        <MenuItem onClick={() => (setAnchor(null), say("Chose Rename."))}>Rename</MenuItem>
        <MenuItem disabled onClick={() => say("Chose Archive.")}>Archive</MenuItem>
      </Menu>
    </>
  );
}
export const menu = () => render(<Actions />);
