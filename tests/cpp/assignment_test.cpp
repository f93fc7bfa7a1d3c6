#include <algorithm>
#include <limits>

#include "assignment/hungarian.h"
#include "assignment/sparse_assignment.h"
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

/// A square assignment is best exactly if no cycle of exchanges improves it, which Floyd and Warshall's method shows.
bool is_best(const MatrixD& costs, const Indices& columns) {
  MatrixD change = costs(Eigen::placeholders::all, columns);
  change.colwise() -= VectorD(change.diagonal());
  for (Index k = 0; k < change.rows(); ++k) {
    for (Index i = 0; i < change.rows(); ++i)
      change.row(i) = change.row(i).array().min(change(i, k) + change.row(k).array());
  }
  return change.diagonal().minCoeff() > -1e-9;
}

TEST(Assign, StaysExactOnCostsHardEnoughToStartAgainFromASample) {
  constexpr int kSize = 101;
  Random random(20);
  for (const double barrier : {0.0, 1e30, kInfinity}) {
    for (const double levels : {30.0, 1e6}) {
      const MatrixD points = uniform_noise(2, kSize, random).cast<double>();
      MatrixD costs = (levels * points.row(0).transpose() * points.row(1)).array().ceil();
      // Every tenth column is open to only three rows, which a sample mostly lacks.
      for (int j = 0; j < kSize - 2; j += 10) {
        for (int i = 0; i < kSize; ++i) costs(i, j) += i >= j && i < j + 3 ? 0 : barrier;
      }
      const auto [columns, total] = assign(costs, Goal::kMinimise);
      EXPECT_TRUE(is_one_to_one(columns));
      EXPECT_TRUE(is_best(costs, columns));
      EXPECT_EQ(assign<float>(-costs.cast<float>(), Goal::kMaximise).total, -total);
    }
  }
}

TEST(Assign, SurvivesCostsWhoseDifferencesOverflow) {
  const MatrixD costs{{1.7e308, -1.7e308}, {1.6e308, -1.7e308}};
  EXPECT_EQ(assign(costs, Goal::kMinimise).columns, (Indices{1, 0}));
}

TEST(Reassigner, StaysOptimalFromTheLastPotentials) {
  Random random(18);
  Reassigner reassigner;
  for (int round = 0; round < 5; ++round) {
    const Matrix scores = random_matrix(30, 30, random);
    EXPECT_EQ(reassigner.best_partners(scores), best_partners(scores));
  }
}

TEST(BestListedPartners, ReachTheTotalOfTheDenseMethod) {
  constexpr float kFloor = -2;
  Random random(40);
  for (int trial = 0; trial < 200; ++trial) {
    const int rows = 1 + random.below(14);
    const int cols = 1 + random.below(14);
    const Pairs pairs = random_pairs(rows, cols, random.uniform(), random);
    // Each row has a column of its own for staying single.
    MatrixD dense = MatrixD::Constant(rows, cols + rows, -kInfinity);
    dense.rightCols(rows).diagonal().setConstant(kFloor);
    std::vector<float> scores;
    for (const auto& [row, col] : pairs) dense(row, col) = scores.emplace_back(random.below(9) - 4);

    const Indices partners = best_listed_partners(group_by_row(pairs, rows), scores, cols, kFloor, cols);
    double total = 0;
    for (int i = 0; i < rows; ++i) total += partners[i] == kNone ? kFloor : dense(i, partners[i]);
    EXPECT_TRUE(is_one_to_one(partners));
    EXPECT_EQ(total, assign(dense, Goal::kMaximise).total);
  }
}

TEST(BestListedPartners, StayListedAndOneToOneWhenTheSearchIsCutShort) {
  Random random(41);
  const Shortlist pairs(group_by_row(random_pairs(80, 80, 0.08, random), 80), 80);
  const Matrix scores = random_matrix(1, pairs.size(), random);
  for (const int reach : {0, 1, 3}) {
    const Indices partners =
        best_listed_partners(pairs.lists(), {scores.data(), scores.data() + scores.size()}, 80, -9, reach);
    EXPECT_TRUE(is_one_to_one(partners));
    EXPECT_GT(pairs_of(partners).size(), 55);
    for (const Pair pair : pairs_of(partners)) EXPECT_NE(pairs.find(pair), kNone);
  }
}

TEST(CompleteMatch, SucceedsExactlyWhenExhaustiveSearchDoes) {
  Random random(42);
  int infeasible = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const int rows = 2 + random.below(5);
    const int cols = rows + random.below(2);
    Pairs forbidden = random_pairs(rows, cols, 0.5, random);
    std::erase_if(forbidden, [](Pair pair) { return pair.row == pair.col && pair.row < 2; });
    MatrixD costs = MatrixD::Zero(rows, cols);
    for (const auto& [row, col] : forbidden) costs(row, col) = kInfinity;
    // Row 0 is fixed, and row 1 may be moved.
    costs.row(0).tail(cols - 1).setConstant(kInfinity);
    Indices partners{0, 1};
    partners.resize(rows, kNone);
    const auto complete = [&] { complete_match(partners, cols, group_by_row(forbidden, rows), {{0, 0}}); };
    if (least_total(costs) == kInfinity) {
      EXPECT_THROW(complete(), Error);
      ++infeasible;
      continue;
    }
    complete();
    EXPECT_TRUE(is_one_to_one(partners));
    for (int i = 0; i < rows; ++i) EXPECT_EQ(costs(i, partners[i]), 0);
  }
  EXPECT_GT(infeasible, 20);
  EXPECT_LT(infeasible, 200);
}

}  // namespace
}  // namespace cks
