// Finding, for rows of one dense matrix, the rows of another that are closest.
#pragma once

#include <cstdint>

#include "linalg/order.h"
#include "support/random.h"

namespace cks {

enum class Closeness : std::uint8_t { kInnerProduct, kDistance };

/// For each query, the `width` closest of all the points. Scores are x·y, or for distances x·y - |y|² / 2.
std::vector<Favourites> closest_rows(const Matrix& queries, const Matrix& points, int width, Closeness closeness);

/// The same by distance, in far less than quadratic time: a query looks only in the clusters nearest to it.
std::vector<Favourites> nearby_rows(const Matrix& queries, const Matrix& points, int width);

/// Lloyd's k-means, on a sample of the points.
Matrix cluster_centres(const Matrix& points, Index count, int steps, Random& random);

}  // namespace cks
