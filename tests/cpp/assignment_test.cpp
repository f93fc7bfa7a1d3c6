#include <algorithm>
#include <limits>

#include "assignment/greedy.h"
#include "assignment/hungarian.h"
#include "fixtures.h"
#include "linalg/arrange.h"
#include "support/error.h"

namespace cks {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Exact, by the best cost of each subset of columns.
double least_total(MatrixD costs) {
  if (costs.rows() > costs.cols()) costs.transposeInPlace();
  std::vector<double> best(std::size_t{1} << costs.cols(), kInfinity);
  best[0] = 0;
  double least = kInfinity;
  for (std::size_t used = 0; used < best.size(); ++used) {
    const int row = std::popcount(used);
    if (row == costs.rows()) least = std::min(least, best[used]);
    for (int j = 0; j < costs.cols() && row < costs.rows(); ++j) {
      const std::size_t next = used | (std::size_t{1} << j);
      if (next != used) best[next] = std::min(best[next], best[used] + costs(row, j));
    }
  }
  return least;
}

TEST(Assign, AgreesWithExhaustiveSearchOnTiedForbiddenAndRectangularCosts) {
  Random random(5);
  int infeasible = 0;
  for (int trial = 0; trial < 300; ++trial) {
    MatrixD costs(1 + random.below(7), 1 + random.below(7));
    for (double& cost : costs.reshaped()) cost = random.below(10) < 4 ? kInfinity : random.below(5) - 2;
    const double expected = least_total(costs);
    if (expected == kInfinity) {
      EXPECT_THROW(assign(costs, Goal::kMinimise), Error);
      ++infeasible;
    } else {
      EXPECT_EQ(assign(costs, Goal::kMinimise).total, expected);
      EXPECT_EQ(assign<double>(-costs, Goal::kMaximise).total, -expected);
    }
  }
  EXPECT_GT(infeasible, 5);
}

TEST(Assign, FindsPairsOutsideEveryRowsCheapestColumns) {
  // By the rearrangement inequality the least sum of i * j reverses the order, yet all rows prefer the same columns.
  for (const int cols : {60, 75}) {
    Matrix costs(60, cols);
    for (int i = 0; i < 60; ++i) {
      for (int j = 0; j < cols; ++j) costs(i, j) = static_cast<float>((i + 1) * (j + 1));
    }
    const Indices columns = assign(costs, Goal::kMinimise).columns;
    for (int i = 0; i < 60; ++i) EXPECT_EQ(columns[i], 59 - i);
  }
}

TEST(Assign, SurvivesCostsWhoseDifferencesOverflow) {
  const MatrixD costs{{1.7e308, -1.7e308}, {1.6e308, -1.7e308}};
  EXPECT_EQ(assign(costs, Goal::kMinimise).columns, (Indices{1, 0}));
}

TEST(GoodPartners, KeepKnownPairsAndComeCloseToTheBest) {
  Random random(19);
  const Matrix scores = uniform_noise(1510, 1520, random);
  const Indices partners = good_partners(scores, {.known = {{3, 4}}});
  EXPECT_EQ(partners[3], 4);
  EXPECT_EQ(invert(invert(partners, 1520), 1510), partners);
  double total = 0;
  for (int i = 0; i < 1510; ++i) total += scores(i, partners[i]);
  EXPECT_GT(total, 0.995 * 1510);
}

TEST(Reassigner, StaysOptimalFromTheLastPotentials) {
  Random random(18);
  Reassigner reassigner;
  for (int round = 0; round < 5; ++round) {
    const Matrix scores = random_matrix(30, 30, random);
    EXPECT_EQ(reassigner.best_partners(scores), best_partners(scores));
  }
}

}  // namespace
}  // namespace cks
