#include "solvers/convex.h"

#include "assignment/hungarian.h"
#include "fixtures.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "solvers/hsic.h"

namespace cks {
namespace {

TEST(Convex, RecoversAPlantedPermutationAndConverges) {
  const Planted planted(40, 3, 0, 7);
  const ConvexSolution solution = solve_convex(planted.k, planted.l, Polytope(40, 40), {});
  EXPECT_EQ(best_partners(solution.plan), planted.partners);
  EXPECT_TRUE(solution.converged);
  expect_sums(solution.plan, Vector::Ones(40));
}

TEST(Convex, ALooseRunsBoundHoldsForATightRunsPlan) {
  const Planted planted(20, 6, 0.5F, 8);
  for (const Index rows : {20, 13}) {
    const Matrix k = balanced(planted.k.topLeftCorner(rows, rows));
    const Matrix l = balanced(planted.l);
    const Polytope polytope(rows, 20);
    const ConvexSolution loose = solve_convex(k, l, polytope, {.tolerance = 0.5, .max_iterations = 20});
    const ConvexSolution tight = solve_convex(k, l, polytope, {.tolerance = 2e-3});
    EXPECT_TRUE(tight.converged);
    EXPECT_GT(loose.objective - loose.gap, 0);
    EXPECT_LE(loose.objective - loose.gap, tight.objective);
    EXPECT_NEAR(tight.objective, (product(k, tight.plan) - product(tight.plan, l)).squaredNorm(), 1e-7);
    expect_sums(loose.plan, polytope.column_sums());
  }
}

TEST(Convex, HonoursKnownAndForbiddenPairs) {
  const Planted planted(16, 6, 0.1F, 9);
  const Constraints constraints{.known = {{0, planted.partners[1]}}, .forbidden = {{2, planted.partners[2]}}};
  for (const Index rows : {16, 11}) {
    const Polytope polytope(rows, 16, constraints);
    const ConvexSolution solution =
        solve_convex(balanced(planted.k.topLeftCorner(rows, rows)), balanced(planted.l), polytope, {});
    EXPECT_TRUE(solution.converged);
    EXPECT_NEAR(solution.plan(0, planted.partners[1]), 1, 1e-6);
    EXPECT_EQ(solution.plan(2, planted.partners[2]), 0);
    expect_sums(solution.plan, polytope.column_sums());
  }
}

TEST(Convex, CentredKernelsGiveTheFlatMatrix) {
  Planted planted(12, 3, 0, 10);
  centre(planted.k);
  centre(planted.l);
  const Matrix plan = solve_convex(planted.k, planted.l, Polytope(12, 12), {}).plan;
  EXPECT_LT(largest_difference(plan, Matrix::Constant(12, 12, 1.0F / 12)), 1e-5);
}

TEST(Polytope, SharesColumnsUnevenlyWhenForbiddenPairsForceIt) {
  const Polytope polytope(2, 4, {.forbidden = {{0, 1}, {0, 2}, {0, 3}, {1, 3}}});
  expect_sums(polytope.flat(), Vector{{1, 0.5F, 0.5F, 0}});
}

TEST(Polytope, ReachesItsSumsWhenForbiddenPairsLeaveOneMatch) {
  const Polytope polytope(3, 3, {.forbidden = {{0, 1}, {0, 2}, {1, 2}}});
  EXPECT_LT(largest_difference(polytope.flat(), Matrix::Identity(3, 3)), 1e-6);
}

TEST(Hsic, EqualsTheTraceOfTheCentredKernels) {
  const Planted planted(9, 2, 0.3F, 11);
  Matrix k = planted.k;
  Matrix l = submatrix(planted.l, planted.partners, planted.partners);
  centre(k);
  centre(l);
  EXPECT_NEAR(hsic(planted.k, planted.l, planted.partners), product(k, l).trace() / 81, 1e-7);
}

TEST(Hsic, IgnoresALargeMean) {
  const Planted planted(30, 2, 0.3F, 13);
  EXPECT_NEAR(hsic(planted.k.array() + 3e4F, planted.l.array() + 3e4F, planted.partners),
              hsic(planted.k, planted.l, planted.partners), 1e-3);
}

TEST(SampledHsic, IsExactForAWholeSampleAndDiscountsTheDiagonalOfAPart) {
  const Planted planted(300, 6, 0.3F, 43);
  // A heavy diagonal is what misleads the plain figure of a sample.
  const Matrix k = planted.k + 3 * Matrix::Identity(300, 300);
  const Matrix l = submatrix(planted.l, planted.partners, planted.partners) + 3 * Matrix::Identity(300, 300);
  const double exact = hsic(k, l, all_indices(300));
  EXPECT_NEAR(sampled_hsic(k, l, 300) / exact, 1, 1e-5);
  EXPECT_NEAR(sampled_hsic(k.topLeftCorner(75, 75), l.topLeftCorner(75, 75), 300) / exact, 1, 0.15);
  EXPECT_GT(hsic(k.topLeftCorner(75, 75), l.topLeftCorner(75, 75), all_indices(75)) / exact, 2);
}

}  // namespace
}  // namespace cks
