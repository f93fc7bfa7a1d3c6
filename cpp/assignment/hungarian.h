#pragma once

#include <cstdint>

#include "linalg/matrix.h"

namespace cks {

enum class Goal : std::uint8_t { kMinimise, kMaximise };

struct Assignment {
  /// Each row's column, or kNone.
  Indices columns;
  double total = 0;
};

/// Picks min(rows, cols) entries, no two in a row or column, with the best total.
/// An infinite entry on the bad side forbids its pair; if too many are forbidden it throws 'infeasible'.
template <typename Scalar>
Assignment assign(const MatrixOf<Scalar>& costs, Goal goal);

/// The one-to-one match with the highest total score.
inline Indices best_partners(const Matrix& scores) { return assign(scores, Goal::kMaximise).columns; }

/// For a run of like problems of one shape, with rows <= cols. Each starts from the potentials that solved the last.
class Reassigner {
 public:
  Indices best_partners(const Matrix& scores);

 private:
  VectorD potentials_;
};

/// For each of `cols` columns its row, or kNone.
Indices invert(const Indices& columns, Index cols);

}  // namespace cks
