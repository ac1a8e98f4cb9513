import "trix";
import "trix/dist/trix.css";
import { $, form } from "./kit.js";

export const text = () =>
  form('<label for="it">Notes</label><input type="hidden" id="kept" value="Stir well"><trix-editor id="it" input="kept"></trix-editor>', () => $("#it").editor.getDocument().toString());
