import { VList } from "virtua";
import "./forms.css";
import { page } from "../mount.js";
import { BATCHES, save } from "./shared.js";

export const list = page(() => (
  <VList style={{ height: 440 }}>
    {BATCHES.map(({ name, jars }) => (
      <div key={name} className="line">
        <strong>{name}</strong>
        <span>Jars: {jars}</span>
        <button className="plain" onClick={() => save(name)}>Ship</button>
      </div>
    ))}
  </VList>
));
