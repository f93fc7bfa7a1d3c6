/** The square window on the map, in CSS pixels. Cell (row, col) starts at (left + col × cellWidth, top + row × cellHeight). */
export interface View {
  size: number;
  zoom: number;
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
}

export interface Cell {
  row: number;
  col: number;
}

export function cellAt(view: View, x: number, y: number): Cell {
  return { row: Math.floor((y - view.top) / view.cellHeight), col: Math.floor((x - view.left) / view.cellWidth) };
}

export function cellCentre(view: View, { row, col }: Cell): [x: number, y: number] {
  return [view.left + (col + 0.5) * view.cellWidth, view.top + (row + 0.5) * view.cellHeight];
}
