// A headset cannot show HTML, so this paints what the browser has laid out. It knows only what play.css uses there: filled
// boxes with round corners, outlines, clipping, pictures and plain text.

export function penOf(style: CSSStyleDeclaration): { font: string; fillStyle: string } {
  return { font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`, fillStyle: style.color };
}

function paintText(text: Text, style: CSSStyleDeclaration, canvas: CanvasRenderingContext2D): void {
  const range = new Range();
  /** Whole if it is on one line, and otherwise by words, and then by letters. */
  const paintParts = (from: number, words: string, patterns: RegExp[]): void => {
    const [pattern, ...finer] = patterns;
    for (const { 0: part, index } of pattern ? words.matchAll(pattern) : []) {
      range.setStart(text, from + index);
      range.setEnd(text, from + index + part.length);
      const [box, ...more] = range.getClientRects();
      if (more.length > 0 && finer.length > 0) paintParts(from + index, part, finer);
      else if (box) canvas.fillText(part, box.left, box.top + canvas.measureText("").fontBoundingBoxAscent);
    }
  };
  if (text.data.trim() === "") return;
  Object.assign(canvas, penOf(style));
  canvas.letterSpacing = `${parseFloat(style.letterSpacing) || 0}px`;
  paintParts(0, text.data, [/\S+( \S+)*/g, /\S+/g, /./gu]);
}

/** As `object-fit: contain` does. */
function paintPicture(picture: HTMLImageElement, canvas: CanvasRenderingContext2D): void {
  if (!picture.complete || picture.naturalHeight === 0) return;
  const box = picture.getBoundingClientRect();
  const width = Math.min(box.width, (box.height * picture.naturalWidth) / picture.naturalHeight);
  const height = (width * picture.naturalHeight) / picture.naturalWidth;
  canvas.drawImage(picture, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** In the window's own coordinates. The clocks' faces are left to `ClockFace`. */
export function paint(element: Element, canvas: CanvasRenderingContext2D): void {
  const style = getComputedStyle(element);
  if (style.display === "none" || element.hasAttribute("data-clock")) return;
  if (element instanceof HTMLImageElement) {
    paintPicture(element, canvas);
    return;
  }
  const filled = style.backgroundColor !== "rgba(0, 0, 0, 0)";
  const [outlined, clips] = [style.outlineStyle === "solid", style.overflowX === "hidden"];
  if (filled || outlined || clips) {
    const { x, y, width, height } = element.getBoundingClientRect();
    canvas.beginPath();
    canvas.roundRect(x, y, width, height, parseFloat(style.borderTopLeftRadius));
    Object.assign(canvas, { fillStyle: style.backgroundColor, strokeStyle: style.outlineColor, lineWidth: parseFloat(style.outlineWidth) });
    if (filled) canvas.fill();
    if (outlined) canvas.stroke();
  }
  if (clips) {
    canvas.save();
    canvas.clip();
  }
  for (const child of element.childNodes) {
    if (child instanceof Element) paint(child, canvas);
    else if (child instanceof Text) paintText(child, style, canvas);
  }
  if (clips) canvas.restore();
}
