// Scaling a non-negative matrix towards given row and column sums (Sinkhorn and Knopp 1967).
#pragma once

#include <cstdint>

#include "linalg/matrix.h"

namespace cks {

enum class ColumnSums : std::uint8_t { kExactly, kAtMost };

struct SinkhornOptions {
  int sweeps = 10;
  /// Stop once no column is further than this from its sum.
  float tolerance = 1e-6F;
  ColumnSums columns = ColumnSums::kExactly;
};

/// The rows are scaled last, so their sums are met. Returns how far the worst column was from its sum before that.
float sinkhorn(Matrix& plan, const Vector& row_targets, const Vector& column_targets, const SinkhornOptions& options);

/// Replaces each row by exp(sharpness * (row - its maximum)), kept positive so that any sums can still be reached.
void exponentiate_rows(Matrix& scores, float sharpness);

}  // namespace cks
