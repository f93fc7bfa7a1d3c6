#pragma once

#include "linalg/matrix.h"

namespace cks {

/// A kernel for each set, the smaller set's first.
struct KernelPair {
  Matrix a;
  Matrix b;
};

/// Two whitened kernels. A good match makes each item's row in one resemble its partner's row in the other.
struct Structure {
  Matrix a;
  Matrix b;

  /// A P Bᵀ: how well each item's row agrees with each candidate's, when the columns are paired by the plan.
  [[nodiscard]] Matrix scores(const Matrix& plan) const;
  [[nodiscard]] Matrix scores(const Indices& partners) const;

  /// The mean cosine, over the given rows, between an item's row and its partner's.
  [[nodiscard]] double alignment(const Indices& partners, const Indices& rows) const;
};

/// For each row, its partner's lead over the runners-up in that row and in the partner's column, averaged.
std::vector<float> margins(const Matrix& scores, const Indices& partners);

/// The share of the values that are above zero.
double positive_share(const std::vector<float>& values);

/// The spread of the scores, kept above what rounding leaves when there is no structure at all.
float score_unit(const Matrix& scores);

}  // namespace cks
