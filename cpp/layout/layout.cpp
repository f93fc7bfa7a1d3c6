#include "layout/layout.h"

#include "assignment/hungarian.h"
#include "layout/blur.h"
#include "layout/neighbour_swaps.h"
#include "linalg/gaussian.h"
#include "linalg/scaling.h"
#include "linalg/subspace.h"
#include "matching/polytope.h"
#include "solvers/convex.h"
#include "solvers/convex_start.h"
#include "solvers/kernelized_sorting.h"

namespace cks {
namespace {

/// A layout's convex problem is degenerate and slow to certify, and its rounding stops changing long before.
constexpr ConvexOptions kLayoutConvex{.max_iterations = 400};
constexpr int kLayoutSortingSteps = 10;

/// Left alone, the convex solution spreads each item over its mirror places. Pinning the items at the ends of the two
/// main axes to two neighbouring corners picks one of the mirror images.
Constraints corner_pins(const Matrix& kernel, const Matrix& places) {
  if (kernel.rows() < 3) return {};
  const Matrix axes = kernel_components(kernel, 2);
  const auto furthest = [](const Vector& along) {
    Index at = 0;
    along.maxCoeff(&at);
    return static_cast<int>(at);
  };
  const Pair first{furthest(axes.col(0)), furthest(places.col(0) + places.col(1))};
  const Pair second{furthest(axes.col(1)), furthest(places.col(0) - places.col(1))};
  if (first.row == second.row || first.col == second.col) return {.known = {first}};
  return {.known = {first, second}};
}

}  // namespace

Indices layout(const Facet& set, const Matrix& places, const LayoutOptions& options, const Progress& progress) {
  progress.announce("kernels");
  const Matrix k = set.kernel().values;
  const Matrix gaps = squared_distances(places);
  const Matrix l = gaussian_kernel(gaps);
  const auto sort_from = [&](const std::vector<Indices>& starts, int steps) {
    return kernelized_sorting(centred_and_balanced(k), centred_and_balanced(l), starts, steps).partners;
  };
  if (options.method == LayoutMethod::kKs) {
    progress.stage("solving", 0.05, 1).report(0);
    return sort_from(starting_matches(k, l, options.seed), kSortingIterations);
  }
  const Polytope polytope(k.rows(), k.rows(), corner_pins(k, places));
  if (options.method == LayoutMethod::kCks) {
    return best_partners(
        solve_convex(balanced(k), balanced(l), polytope, kLayoutConvex, progress.stage("solving", 0.05, 1)).plan);
  }

  const Matrix plan = convex_start(k, l, polytope, full_start(k.rows()), progress.stage("solving", 0.05, 0.15));
  Indices placed = sort_from({best_partners(plan)}, kLayoutSortingSteps);
  const Matrix distances = set.distances();
  placed = blur_and_reassign(distances, gaps, std::move(placed), progress.stage("refining", 0.2, 0.6));
  return swap_neighbours(distances, gaps, placed, options.seed, progress.stage("refining", 0.6, 1));
}

}  // namespace cks
