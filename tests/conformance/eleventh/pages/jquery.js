// For plugins that look for jQuery on the window.
import $ from "jquery";

window.jQuery = window.$ = $;
export default $;
