import "fomantic-ui-css/components/reset.min.css";
import "fomantic-ui-css/components/button.min.css";
import "fomantic-ui-css/components/checkbox.min.css";
import "fomantic-ui-css/components/dimmer.min.css";
import "fomantic-ui-css/components/dropdown.min.css";
import "fomantic-ui-css/components/form.min.css";
import "fomantic-ui-css/components/input.min.css";
import "fomantic-ui-css/components/label.min.css";
import "fomantic-ui-css/components/modal.min.css";
import "fomantic-ui-css/components/transition.min.css";
import { useState } from "react";
import { Button, Checkbox, Dropdown, Form, Modal } from "semantic-ui-react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveFlag } from "../shared.js";

const options = (names) => names.map((name) => ({ key: name, text: name, value: name }));
const saveValue = (_, { value }) => save(value);

export const select = page(() => (
  <Form><Form.Select label="Fruit" placeholder="Select a fruit" options={options(FRUITS)} onChange={saveValue} /></Form>
));

export const search = page(() => (
  <Form>
    <Form.Select
      search searchInput={{ id: "city" }} label={{ children: "City", htmlFor: "city" }}
      placeholder="Select a city" options={options(CITIES)} onChange={saveValue}
    />
  </Form>
));

export const toggle = page(() => (
  <Checkbox toggle label="Text reminders" onChange={(_, { checked }) => saveFlag(checked)} />
));

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [recipe, setRecipe] = useState({ title: "", fruit: "" });
  const change = (_, { name, value }) => setRecipe({ ...recipe, [name]: value });
  const submit = () => {
    setOpen(false);
    save([recipe.title, recipe.fruit]);
  };
  return (
    <Modal
      size="tiny" open={open} onOpen={() => setOpen(true)} onClose={() => setOpen(false)}
      trigger={<Button>New recipe</Button>}
    >
      <Modal.Header>Recipe details</Modal.Header>
      <Modal.Content>
        <Form>
          <Form.Input id="title" name="title" label="Title" value={recipe.title} onChange={change} />
          <Form.Select name="fruit" label="Fruit" options={options(FRUITS)} value={recipe.fruit} onChange={change} />
        </Form>
      </Modal.Content>
      <Modal.Actions>
        <Button onClick={() => setOpen(false)}>Cancel</Button>
        <Button primary onClick={submit}>Save</Button>
      </Modal.Actions>
    </Modal>
  );
});

export const menu = page(() => (
  <Dropdown text="Actions">
    <Dropdown.Menu>
      {ACTIONS.map((name) => (
        <Dropdown.Item key={name} text={name} disabled={name === "Archive"} onClick={() => save(name)} />
      ))}
    </Dropdown.Menu>
  </Dropdown>
));
