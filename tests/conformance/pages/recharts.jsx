import { Bar, BarChart, CartesianGrid, Legend, XAxis, YAxis } from "recharts";
import { SALES, render } from "./kit.js";

const data = Object.entries(SALES).map(([month, Sales]) => ({ month, Sales }));

export const chart = () => render(<BarChart width={500} height={300} data={data}><CartesianGrid /><XAxis dataKey="month" /><YAxis /><Legend /><Bar dataKey="Sales" fill="#2563eb" /></BarChart>);
