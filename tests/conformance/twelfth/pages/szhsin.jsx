import { Menu, MenuButton, MenuItem, SubMenu } from "@szhsin/react-menu";
import "@szhsin/react-menu/dist/index.css";
import "@szhsin/react-menu/dist/transitions/zoom.css";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, save } from "../shared.js";

const items = (names, off) => names.map((name) => (
  <MenuItem key={name} disabled={name === off} onClick={() => save(name)}>{name}</MenuItem>
));
const button = <MenuButton>Actions</MenuButton>;

export const menu = page(() => <Menu menuButton={button} transition>{items(ACTIONS, "Archive")}</Menu>);

export const submenu = page(() => (
  <Menu menuButton={button} transition>
    {items(["Print"])}
    <SubMenu label="Move to">{items(["Breads", "Pastries", "Drinks"], "Drinks")}</SubMenu>
  </Menu>
));

export const ticks = page(() => {
  const [shown, setShown] = useState({ Prices: true, Allergens: false, Photos: false });
  const tick = (name) => ({ checked }) => {
    const next = { ...shown, [name]: checked };
    setShown(next);
    save(Object.keys(next).filter((key) => next[key]));
  };
  return (
    <Menu menuButton={<MenuButton>View</MenuButton>} transition>
      {Object.keys(shown).map((name) => (
        <MenuItem key={name} type="checkbox" checked={shown[name]} onClick={tick(name)}>{name}</MenuItem>
      ))}
    </Menu>
  );
});
