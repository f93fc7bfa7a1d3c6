#pragma once

#include "refinement/structure.h"
#include "solvers/polytope.h"
#include "support/progress.h"

namespace cks {

struct AnnealOptions {
  int rounds = 20;
  /// Per standard deviation of the scores. A soft start lets whole neighbourhoods move before single items settle.
  float first_sharpness = 1.5F;
  float last_sharpness = 4;
  /// Added to the log-weights in every round.
  const Matrix* bias = nullptr;
};

struct Annealed {
  /// The log-weights of the next plan, before its sums are balanced.
  Matrix logits;
  int rounds = 0;
  /// Whether it stopped because the match no longer changed.
  bool settled = false;
};

struct Favourites {
  /// Each row's heaviest entry.
  Indices columns;
  /// Their mean.
  double weight = 0;
};

/// Zeroes the weights too faint to affect the scores.
Favourites drop_faint_weights(Matrix& plan);

/// Repeats P <- Sinkhorn(exp(sharpness * A P Bᵀ / spread)), starting from the scores of some plan.
Annealed anneal(const Structure& structure, Matrix scores, const Polytope& polytope, const AnnealOptions& options,
                const Progress& progress = {});

/// A hard match for the log-weights. It is exact up to the size of the dense path, and close beyond.
Indices round_logits(const Matrix& logits, const Polytope& polytope);

}  // namespace cks
