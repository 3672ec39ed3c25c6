interface Labelled {
  x: number;
  y: number;
  label: string;
}

const [LETTER_WIDTH, LINE_HEIGHT] = [6.6, 13];
const OFFSETS = [-9, 17, -22, 30, -35, 43];

/** Gives each point's label the nearest line above or below it that covers no other label or point. */
export function placeLabels<Point extends Labelled>(points: Point[]): (Point & { labelY: number })[] {
  const taken = points.map(({ x, y }) => ({ x, y: y + 4, width: 6 }));
  return points.map((point) => {
    const { x, y, label } = point;
    const width = label.length * LETTER_WIDTH;
    const isFree = (offset: number) =>
      taken.every(
        (box) => Math.abs(box.x - x) > (box.width + width) / 2 || Math.abs(box.y - y - offset) >= LINE_HEIGHT - 1,
      );
    const labelY = y + (OFFSETS.find(isFree) ?? OFFSETS[0]);
    taken.push({ x, y: labelY, width });
    return { ...point, labelY };
  });
}
