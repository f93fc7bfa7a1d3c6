#pragma once

#include "linalg/matrix.h"

namespace cks {

struct Examples {
  /// A row for each. The last feature is 1.
  Matrix features;
  Vector chances;
  /// How many each stands for.
  Vector counts;
};

/// Takes a few Newton steps from `weights` towards the least of the logistic loss + pull * |w - prior|² / 2.
/// The last weight is the intercept, which is free. The others may not be negative.
Vector fit_logistic(const Examples& examples, Vector weights, const Vector& prior, float pull);

}  // namespace cks
