(boxes) => {
  scrollTo(0, 0);
  const layer = Object.assign(document.createElement("div"), { id: "annotations" });
  const draw = (css, text = "") => {
    const mark = Object.assign(document.createElement("div"), { textContent: text });
    mark.style.cssText = `position: absolute; z-index: 2147483647; box-sizing: border-box; ${css}`;
    layer.append(mark);
  };
  boxes.forEach(({ x, y, width, height }, index) => {
    draw(`left: ${x - 7}px; top: ${y - 5}px; width: ${width + 14}px; height: ${height + 10}px;
      border: 3px solid #e5122e; border-radius: 14px;`);
    draw(
      `left: ${Math.max(2, x - 30)}px; top: ${Math.max(2, y - 24)}px; width: 30px; height: 30px; border-radius: 50%;
      background: #e5122e; color: white; font: bold 18px/30px sans-serif; text-align: center; box-shadow: 0 0 0 2px white;`,
      String(index + 1),
    );
  });
  document.documentElement.append(layer);
}
