#pragma once

#include "matching/polytope.h"
#include "support/progress.h"

namespace cks {

struct ConvexOptions {
  /// Stop once gap <= tolerance * objective, or the gap is as small as single precision can show.
  double tolerance = 1e-2;
  int max_iterations = 2000;
};

struct ConvexSolution {
  Matrix plan;
  /// |KP - PL|² at `plan`.
  double objective = 0;
  /// objective - optimum <= gap.
  double gap = 0;
  int iterations = 0;
  bool converged = false;
};

/// Minimises |KP - PL|² over the polytope (Djuric, Grbovic and Vucetic 2012).
/// K and L must be uncentred: centring makes the flat matrix optimal.
ConvexSolution solve_convex(const Matrix& k, const Matrix& l, const Polytope& polytope, const ConvexOptions& options,
                            const Progress& progress = {});

}  // namespace cks
