import { useState } from "react";
import { Range } from "react-range";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "../shared.js";

function Slider({ label, start, ...limits }) {
  const [values, setValues] = useState(start);
  const change = (next) => {
    setValues(next);
    save(next.join(" to "));
  };
  return (
    <>
      <label id="name" className="label" style={{ marginBottom: 20 }}>{label}</label>
      <Range
        labelledBy="name" values={values} onChange={change} {...limits}
        renderTrack={({ props, children }) => (
          <div {...props} style={{ ...props.style, height: 6, width: "100%", background: "#ccc" }}>{children}</div>
        )}
        renderThumb={({ props: { key, ...props } }) => (
          <div key={key} {...props} style={{ ...props.style, height: 24, width: 24, background: "#548bf4" }} />
        )}
      />
      <output className="label" style={{ marginTop: 20 }}>{values.join(" to ")}</output>
    </>
  );
}

export const whole = page(() => <Slider label="Sweetness" start={[30]} min={0} max={100} step={1} />);
export const halves = page(() => <Slider label="Proofing hours" start={[2]} min={0.5} max={8} step={0.5} />);
