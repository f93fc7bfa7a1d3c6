#include "facets/vector/centre_start.h"

#include <algorithm>
#include <array>

#include "facets/kernel/fitter.h"
#include "facets/vector/vector_facet.h"
#include "facets/vector/vector_map.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "linalg/subspace.h"
#include "solvers/convex.h"

namespace cks {
namespace {

/// Each clustering cuts the two sets differently, and only some correspond. So many are tried.
constexpr std::array<Index, 4> kCentreCounts{20, 30, 45, 60};
constexpr int kClusteringSteps = 20;
constexpr int kClusterings = 40;
constexpr int kCentreSample = 2000;
constexpr ConvexOptions kCentreConvex{.max_iterations = 100};
/// The better half of the rotations go on after each of these many rounds.
constexpr int kRoundsPerHeat = 2;
constexpr int kFinalRounds = 6;
/// Hiding many of each item's neighbours at random lets a rotation leave a poor start (Artetxe et al. 2018).
constexpr double kShownShare = 0.4;
constexpr int kHubNeighbours = 10;

Matrix rotation_of_centres(const DenseSpace& points, Index count, Random& random) {
  DenseSpace centres{cluster_centres(points.a, count, kClusteringSteps, random),
                     cluster_centres(points.b, count, kClusteringSteps, random)};
  normalise_rows(centres.a);
  normalise_rows(centres.b);
  const KernelPair cosines{gram(centres.a), gram(centres.b)};
  const auto sharpened = [](const Matrix& kernel) { return balanced(kernel.cwiseMax(0).cwiseAbs2()); };
  const Rules rules(count, count);
  Matrix start = solve_convex(sharpened(cosines.a), sharpened(cosines.b), rules.polytope(), kCentreConvex).plan;
  const DensePair broad(centred_and_balanced(cosines.a), centred_and_balanced(cosines.b));
  const SoftPlan plan =
      anneal(soft_plan_of(Table(std::move(start))), by_kernels(broad), rules, {.rounds = kMostRounds});
  return best_rotation(centres.a, product(plan.weights.values, centres.b));
}

struct Turn {
  Matrix rotation;
  /// The mean cosine between the items and their nearest neighbours.
  float fit = 0;
  Pairs neighbours;
};

/// Half of each item's mean cosine with its nearest neighbours: what a hub has over other items.
Vector hubness(const std::vector<Favourites>& nearest) {
  Vector out = Vector::Zero(std::ssize(nearest));
  for (Index i = 0; i < out.size(); ++i) {
    for (int rank = 0; rank < nearest[i].size(); ++rank)
      out[i] += nearest[i].score(rank) / static_cast<float>(2 * nearest[i].size());
  }
  return out;
}

Pairs choose_neighbours(const std::vector<Favourites>& nearest, const Vector& hubs, double shown, Random& random) {
  Pairs pairs;
  for (int i = 0; i < std::ssize(nearest); ++i) {
    Largest<1> best;
    for (int rank = 0; rank < nearest[i].size(); ++rank) {
      const int j = nearest[i].item(rank);
      if (random.uniform() < shown) best.offer(nearest[i].score(rank) - hubs[j], j);
    }
    if (best.size() > 0) pairs.push_back({i, best.item(0)});
  }
  return pairs;
}

void improve(Turn& turn, const DenseSpace& points, int rounds, double shown, Random& random) {
  for (int round = 0; round < rounds; ++round) {
    const Matrix turned_rows = product(points.a, turn.rotation);
    const auto of_rows = closest_rows(turned_rows, points.b, kHubNeighbours, Closeness::kInnerProduct);
    const auto of_columns = closest_rows(points.b, turned_rows, kHubNeighbours, Closeness::kInnerProduct);
    turn.fit = 0;
    for (const Favourites& nearest : of_rows) turn.fit += nearest.score(0) / static_cast<float>(of_rows.size());
    turn.neighbours = choose_neighbours(of_rows, hubness(of_columns), shown, random);
    const Pairs backwards = turned(choose_neighbours(of_columns, hubness(of_rows), shown, random));
    turn.neighbours.insert(turn.neighbours.end(), backwards.begin(), backwards.end());
    const auto [rows, cols] = unzip(turn.neighbours);
    turn.rotation = best_rotation(select_rows(points.a, rows), select_rows(points.b, cols));
  }
}

Indices sample_of(const Matrix& points, Random& random) {
  Indices sample = random.permutation(static_cast<int>(points.rows()));
  sample.resize(std::min<Index>(points.rows(), kCentreSample));
  return sample;
}

}  // namespace

Pairs centre_start(const DenseSpace& points, Effort effort, const Progress& progress) {
  if (points.a.rows() < 4 * kCentreCounts.back()) return {};
  Random random(effort.seed);
  const Indices rows = sample_of(points.a, random);
  const Indices cols = sample_of(points.b, random);
  const DenseSpace sample{select_rows(points.a, rows), select_rows(points.b, cols)};
  std::vector<Turn> turns;
  turns.reserve(kClusterings);
  for (int k = 0; k < kClusterings; ++k)
    turns.push_back({rotation_of_centres(points, kCentreCounts[k % kCentreCounts.size()], random)});
  for (int heat = 0; turns.size() > 1; ++heat) {
    for (Turn& turn : turns) improve(turn, sample, kRoundsPerHeat, kShownShare, random);
    std::ranges::sort(turns, std::greater(), &Turn::fit);
    turns.resize(turns.size() / 2);
    progress.next_part(heat).report(1);
  }
  improve(turns[0], sample, kFinalRounds, 1, random);
  // The items that chose each other.
  Pairs& chosen = turns[0].neighbours;
  std::ranges::sort(chosen);
  Pairs mutual;
  for (std::size_t k = 1; k < chosen.size(); ++k) {
    if (chosen[k] == chosen[k - 1]) mutual.push_back({rows[chosen[k].row], cols[chosen[k].col]});
  }
  return mutual;
}

double centre_start_cost(const Rules& rules) {
  return 1 + 6e-7 * std::min<double>(rules.pair_count(), kCentreSample * kCentreSample);
}

}  // namespace cks
