#pragma once

#include "linalg/sparse.h"

namespace cks {

/// The most frequent terms of a set of documents, as a set of their own.
struct TermLandmarks {
  /// `counts` has a row for each document. There may be fewer terms than `wanted`.
  TermLandmarks(const Sparse& counts, Index wanted);

  Indices terms;
  /// How surely two terms seek or shun each other's documents. The diagonal is zero.
  Matrix kernel;
  /// What a term shares with its translation: the log of its frequency; and, in standard deviations, how strongly it is
  /// tied to other terms and how much it repeats within a document.
  Eigen::Matrix<float, Eigen::Dynamic, 3, Eigen::RowMajor> traits;
};

}  // namespace cks
