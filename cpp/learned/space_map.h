// A map that carries new vectors from one set's space into the other's.
#pragma once

#include "linalg/matrix.h"
#include "support/progress.h"

namespace cks {

/// y = (x - from) matrix + to, where `from` and `to` are single rows.
struct SpaceMap {
  /// Whether x is first scaled to unit length.
  bool normalise = false;
  MatrixD from;
  MatrixD matrix;
  MatrixD to;
};

struct FittedMap {
  SpaceMap map;
  /// Of pairs that took no part in a trial fit, the share for which it finds the partner nearest by cosine.
  double quality = 0;
  int pairs_fitted = 0;
  int pairs_tested = 0;
};

/// Tries several kinds of fit on part of the pairs, and fits the best to all. It needs five pairs, surest first.
FittedMap fit_map(const MatrixD& a, const MatrixD& b, Pairs pairs, std::uint32_t seed, const Progress& progress = {});

MatrixD apply_map(const SpaceMap& map, MatrixD rows);

}  // namespace cks
