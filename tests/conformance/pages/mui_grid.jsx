import { DataGrid } from "@mui/x-data-grid";
import { ITEMS, render, say } from "./kit.js";

const columns = [
  { field: "name", headerName: "Name", width: 160 },
  { field: "price", headerName: "Price" },
  { field: "order", headerName: "Action", renderCell: ({ row }) => <button onClick={() => say(`Ordered number ${row.id}.`)}>Order</button> },
];

// The free edition shows at most 100 rows on a page.
export const grid = () => render(<div style={{ height: 500 }}><DataGrid rows={ITEMS.slice(320, 420)} columns={columns} /></div>);
