import {
  AlertDialog, AlertDialogBody, AlertDialogContent, AlertDialogFooter, AlertDialogHeader, AlertDialogOverlay, Button,
  ChakraProvider, Checkbox, CheckboxGroup, FormControl, FormLabel, Menu, MenuButton, MenuItem, MenuList, Radio,
  RadioGroup, Slider, SliderFilledTrack, SliderThumb, SliderTrack, Stack, Switch, Text, useDisclosure,
} from "@chakra-ui/react";
import { useRef } from "react";
import { page } from "../mount.js";
import { SIZES, save, saveFlag, say } from "./shared.js";

const chakra = (Component) => page(Component, ChakraProvider);

export const toggle = chakra(() => (
  <FormControl display="flex" alignItems="center">
    <FormLabel htmlFor="alerts" mb="0">Email alerts</FormLabel>
    <Switch id="alerts" onChange={(event) => saveFlag(event.target.checked)} />
  </FormControl>
));

export const checkboxes = chakra(() => (
  <fieldset>
    <Text as="legend">Extras</Text>
    <CheckboxGroup defaultValue={["Bread", "Olives"]} onChange={save}>
      <Stack direction="row" spacing={5}>
        {["Bread", "Olives", "Salad"].map((extra) => <Checkbox key={extra} value={extra}>{extra}</Checkbox>)}
      </Stack>
    </CheckboxGroup>
  </fieldset>
));

export const radios = chakra(() => (
  <FormControl as="fieldset">
    <FormLabel as="legend">Portion</FormLabel>
    <RadioGroup defaultValue="Small" onChange={save}>
      <Stack direction="row" spacing={5}>
        {SIZES.map((size) => <Radio key={size} value={size}>{size}</Radio>)}
      </Stack>
    </RadioGroup>
  </FormControl>
));

export const slider = chakra(() => (
  <>
    <Text id="oven">Oven temperature</Text>
    <Slider aria-labelledby="oven" min={100} max={250} step={5} defaultValue={160} onChange={save}>
      <SliderTrack><SliderFilledTrack /></SliderTrack>
      <SliderThumb boxSize={5} />
    </Slider>
  </>
));

export const alert = chakra(() => {
  const { isOpen, onOpen, onClose } = useDisclosure();
  const cancel = useRef();
  const answer = (text) => () => {
    onClose();
    say(text);
  };
  return (
    <>
      <Button colorScheme="red" onClick={onOpen}>Delete recipe</Button>
      <AlertDialog isOpen={isOpen} leastDestructiveRef={cancel} onClose={onClose}>
        <AlertDialogOverlay>
          <AlertDialogContent>
            <AlertDialogHeader>Delete Pesto?</AlertDialogHeader>
            <AlertDialogBody>You cannot undo this afterwards.</AlertDialogBody>
            <AlertDialogFooter>
              <Button ref={cancel} onClick={answer("Kept: Pesto")}>Cancel</Button>
              <Button colorScheme="red" ml={3} onClick={answer("Deleted: Pesto")}>Delete</Button>
            </AlertDialogFooter>
          </AlertDialogContent>
        </AlertDialogOverlay>
      </AlertDialog>
    </>
  );
});

export const menu = chakra(() => (
  <Menu>
    <MenuButton as={Button}>Actions</MenuButton>
    <MenuList>
      <MenuItem onClick={() => save("Print")}>Print</MenuItem>
      <MenuItem onClick={() => save("Duplicate")}>Duplicate</MenuItem>
      <MenuItem onClick={() => save("Archive")} isDisabled>Archive</MenuItem>
    </MenuList>
  </Menu>
));
