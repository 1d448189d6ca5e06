// Lines as lists of [x, y].

export const along = ([x, y], [dx, dy], distance) => [x + dx * distance, y + dy * distance];
export const between = ([x1, y1], [x2, y2], share = 0.5) => [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
export const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** Points on the Bézier curve with these control points. */
export function curve(controls, pieces) {
  const points = [];
  for (let piece = 0; piece <= pieces; piece++) {
    const left = [...controls];
    for (let count = left.length - 1; count > 0; count--) {
      for (let at = 0; at < count; at++) left[at] = between(left[at], left[at + 1], piece / pieces);
    }
    points.push(left[0]);
  }
  return points;
}

/** How many pieces make a curve across one hex look smooth. Even, so that it has a middle point. */
export const piecesFor = (radius) => 2 * Math.min(8, Math.ceil(radius / 5));

export const lengthOf = (points) => points.slice(1).reduce((sum, point, at) => sum + distance(points[at], point), 0);

export function trace(path, points) {
  path.moveTo(points[0][0], points[0][1]);
  for (let at = 1; at < points.length; at++) path.lineTo(points[at][0], points[at][1]);
}

export function stroke(context, lines, colour, width) {
  context.beginPath();
  for (const points of lines) trace(context, points);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Where the first line cuts the second: the point, the first's heading there, and the sine of the angle between. */
export function crossing(first, second) {
  for (let one = 1; one < first.length; one++) {
    for (let other = 1; other < second.length; other++) {
      const [a, b, c, d] = [first[one - 1], first[one], second[other - 1], second[other]];
      const area = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
      const onFirst = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / area;
      const onSecond = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / area;
      if (onFirst >= 0 && onFirst <= 1 && onSecond >= 0 && onSecond <= 1) {
        const sine = Math.abs(area) / (distance(a, b) * distance(c, d));
        return { point: between(a, b, onFirst), heading: Math.atan2(b[1] - a[1], b[0] - a[0]), sine };
      }
    }
  }
  return null;
}
