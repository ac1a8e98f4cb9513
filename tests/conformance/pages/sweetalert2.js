import Swal from "sweetalert2";
import { $, page, say } from "./kit.js";

export function dialog() {
  page("<button>Delete</button>");
  $("button").onclick = async () => {
    const answer = await Swal.fire({ title: "Delete the recipe?", icon: "warning", showCancelButton: true, confirmButtonText: "Yes, delete it!" });
    say(answer.isConfirmed ? "Gone." : "Kept.");
  };
}
