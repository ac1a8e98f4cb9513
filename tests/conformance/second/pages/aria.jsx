import { useState } from "react";
import { createRoot } from "react-dom/client";
import { parseDate } from "@internationalized/date";
import { Button, Label, Select, SelectValue, Popover, ListBox, ListBoxItem, ComboBox, Input, DatePicker, Group, DateInput, DateSegment, Dialog, Calendar, CalendarGrid, CalendarCell, Heading,
  RadioGroup, Radio, Slider, SliderOutput, SliderTrack, SliderThumb, MenuTrigger, Menu, MenuItem, SubmenuTrigger, GridList, GridListItem, useDragAndDrop, useListData } from "react-aria-components";
const say = (text) => { document.getElementById("said").textContent = text; };
const COUNTRIES = ["Argentina", "Australia", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "France", "Ghana", "India", "Japan", "Kenya", "Mexico", "Norway", "Peru", "Portugal", "Spain", "Thailand", "Vietnam"];
const CSS = `
.react-aria-Label { display: block; margin-bottom: 4px }
.react-aria-Button, .react-aria-Input { font: inherit; padding: 6px 10px }
.react-aria-Popover { background: white; border: 1px solid #888; border-radius: 6px; padding: 4px; min-width: 160px; overflow: auto }
.react-aria-ListBox { max-height: 220px; overflow: auto }
.react-aria-ListBoxItem, .react-aria-MenuItem { padding: 6px 10px; outline: none }
.react-aria-ListBoxItem[data-focused], .react-aria-MenuItem[data-focused], .react-aria-DateSegment:focus, .react-aria-CalendarCell[data-selected] { background: #5533cc; color: white }
.react-aria-MenuItem[data-has-submenu]::after { content: "›" / ""; float: right }
.react-aria-Group { display: flex; gap: 4px } .react-aria-DateInput { border: 1px solid #888; padding: 6px; min-width: 140px } .react-aria-DateSegment { padding: 0 2px }
.react-aria-Calendar header { display: flex; align-items: center; justify-content: space-between } .react-aria-Heading { font-size: 1em }
.react-aria-CalendarCell { width: 32px; line-height: 32px; text-align: center } .react-aria-CalendarCell[data-outside-month] { display: none }
.react-aria-Radio { display: flex; position: relative; gap: 8px; align-items: center; padding: 4px 0 }
.react-aria-Radio::before { content: ""; width: 18px; height: 18px; box-sizing: border-box; border: 2px solid #888; border-radius: 50% }
.react-aria-Radio[data-selected]::before { border: 6px solid #5533cc } .react-aria-Radio[data-disabled] { color: #999 }
.react-aria-SliderTrack { height: 30px; background: linear-gradient(#999, #999) center / 100% 3px no-repeat }
.react-aria-SliderThumb { width: 20px; height: 20px; top: 50%; border-radius: 50%; background: #5533cc }
.react-aria-GridList { border: 1px solid #888; padding: 4px } .react-aria-GridListItem { padding: 8px } .react-aria-GridListItem .react-aria-Button { margin-right: 8px }
.react-aria-DropIndicator[data-drop-target] { outline: 1px solid #5533cc }`;
const page = (Body) => () => { document.head.insertAdjacentHTML("beforeend", `<style>${CSS}</style>`); createRoot(document.getElementById("root")).render(<Body />); };
const form = (first, draw, words) => page(() => {
  const [value, set] = useState(first);
  return <>{draw(value, set)}<p><Button onPress={() => say(words(value))}>Save</Button></p></>;
});
const options = (names) => <Popover><ListBox>{names.map((n) => <ListBoxItem key={n} id={n}>{n}</ListBoxItem>)}</ListBox></Popover>;
export const select = form(null, (v, set) => <Select selectedKey={v} onSelectionChange={set}><Label>Bread</Label><Button><SelectValue /> <span aria-hidden="true">▼</span></Button>{options(["Bagel", "Ciabatta", "Rye", "Sourdough"])}</Select>, (v) => `Saved ${v ?? "nothing"}`);
export const combo = form(null, (v, set) => <ComboBox selectedKey={v} onSelectionChange={set}><Label>Ship to</Label><div><Input /><Button>▼</Button></div>{options(COUNTRIES)}</ComboBox>, (v) => `Shipping to ${v ?? "nowhere"}`);
export const date = form(null, (v, set) => (
  <DatePicker value={v} onChange={set} placeholderValue={parseDate("2025-03-10")}>
    <Label>Booking date</Label>
    <Group><DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput><Button>▼</Button></Group>
    <Popover><Dialog><Calendar><header><Button slot="previous">◀</Button><Heading /><Button slot="next">▶</Button></header><CalendarGrid>{(d) => <CalendarCell date={d} />}</CalendarGrid></Calendar></Dialog></Popover>
  </DatePicker>), (v) => `Booked for ${v ?? "no day"}`);
export const radio = form("Indoors", (v, set) => <RadioGroup value={v} onChange={set}><Label>Seating</Label><Radio value="Indoors">Indoors</Radio><Radio value="Terrace">Terrace</Radio><Radio value="Rooftop" isDisabled>Rooftop</Radio></RadioGroup>, (v) => `Saved ${v}`);
export const slider = form(10, (v, set) => <Slider value={v} onChange={set} maxValue={30}><Label>Resting minutes</Label><SliderOutput /><SliderTrack><SliderThumb /></SliderTrack></Slider>, (v) => `Rest for ${v}`);
export const submenu = page(() => (
  <MenuTrigger><Button>Options</Button><Popover><Menu>
    <MenuItem onAction={() => say("Sent to the printer")}>Print</MenuItem>
    <SubmenuTrigger><MenuItem>Share</MenuItem><Popover><Menu onAction={(key) => say(`Shared by ${key}`)}><MenuItem id="Email">Email</MenuItem><MenuItem id="SMS">SMS</MenuItem></Menu></Popover></SubmenuTrigger>
  </Menu></Popover></MenuTrigger>
));
export const reorder = page(() => {
  const list = useListData({ initialItems: ["Soup", "Salad", "Roast", "Cheese"].map((id) => ({ id })) });
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ "text/plain": key })),
    onReorder: (e) => (e.target.dropPosition === "before" ? list.moveBefore(e.target.key, e.keys) : list.moveAfter(e.target.key, e.keys)),
  });
  return <>
    <h2 id="courses">Courses</h2>
    <GridList aria-labelledby="courses" items={list.items} dragAndDropHooks={dragAndDropHooks}>{(item) => <GridListItem textValue={item.id}><Button slot="drag">≡</Button>{item.id}</GridListItem>}</GridList>
    <p><Button onPress={() => say(`First comes ${list.items[0].id}`)}>Save</Button></p>
  </>;
});
