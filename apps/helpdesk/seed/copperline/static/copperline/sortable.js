// The checklist pages expect SortableJS from a CDN. jQuery UI does the same job once it calls their `onChange`.
$(document).on("sortupdate", (event) => $(event.target).sortable("option", "onChange")());
