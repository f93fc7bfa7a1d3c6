#pragma once

#include <vector>

#include "linalg/matrix.h"
#include "support/error.h"

namespace cks {

/// The refusal of constraints that leave some item of the smaller set no partner.
Error no_full_match();

/// What is settled about a match before it is solved.
struct Constraints {
  std::vector<Pair> known;
  std::vector<Pair> forbidden;

  [[nodiscard]] bool empty() const { return known.empty() && forbidden.empty(); }

  /// Writes `value` over every pair that is ruled out: the forbidden ones, and the rivals of the known ones.
  void fill_excluded(Matrix& matrix, float value) const;

  /// The allowed one-to-one match with the highest total score.
  [[nodiscard]] Indices best_partners(const Matrix& scores) const;

  /// Also forbids the pairs that no full match of the rows could use. Throws 'infeasible' if there is no such match.
  void forbid_unusable(Index rows, Index cols);
};

}  // namespace cks
