// Which places to fill when there are more of them than items.
#pragma once

#include "linalg/matrix.h"

namespace cks {

/// Cells numbered row by row. Less than a row of spare cells is left at the end, as in a page of text; more are left
/// around the edge, which keeps the mosaic in one piece.
Indices choose_cells(int rows, int cols, int count);

/// Points spread evenly over the shape that all of them make, by farthest-point sampling.
Indices choose_points(const Matrix& points, int count);

/// The [column, row] of each cell.
Matrix cell_places(const Indices& cells, int cols);

/// The typical distance from a place to the nearest other one, given their squared distances. Never zero.
float place_spacing(const Matrix& gaps);

}  // namespace cks
