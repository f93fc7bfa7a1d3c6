#include "assignment/hungarian.h"
#include "confidence/verdict.h"
#include "fixtures.h"
#include "geometry/scaling.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "geometry/view_weights.h"
#include "geometry/whitening.h"
#include "solvers/low_rank_admm.h"
#include "plan/soft_plan.h"

namespace cks {
namespace {

TEST(Whiten, FindsTheAnchorThatAnItemCopies) {
  Random random(20);
  Matrix points = random_matrix(12, 20, random);
  points.row(11) = points.row(4);
  const Matrix rows = whiten(kernel_of_points(points), {0, 2, 4, 6, 8, 9});
  EXPECT_GT(rows(11, 2), 0.85);
  EXPECT_EQ(rows(4, 2), 0);
}

TEST(Whiten, LeavesNothingOfKernelsWithoutStructure) {
  EXPECT_EQ(whiten(Matrix::Ones(9, 9)).norm(), 0);
  EXPECT_EQ(whiten(Matrix::Identity(9, 9)).norm(), 0);
}

TEST(LowRankStructure, ScoresAsItsOwnFullMatricesDo) {
  const Planted planted(40, 5, 0.2F, 21);
  Random random(21);
  const Indices partners(planted.partners.begin(), planted.partners.begin() + 30);
  const auto factored = low_rank_structure({planted.k.topLeftCorner(30, 30), planted.l}, 10);
  const Matrix plan = uniform_noise(30, 40, random) / 20;
  const Matrix scores = factored->scores(plan);
  const Vector cosines = factored->cosines(partners);
  const KernelPair whole = factored->release();
  const DenseStructure dense(whole.a, transposed(whole.b));
  EXPECT_LT(largest_difference(scores, dense.scores(plan)), 1e-3);
  EXPECT_LT(largest_difference(cosines, dense.cosines(partners)), 1e-3);
}

TEST(LowRankAdmm, ApproachesAPlantedMatchAndItsSums) {
  const Planted planted(60, 4, 0, 22);
  const Polytope polytope(60, 60);
  LowRankAdmm admm(planted.k, planted.l, polytope, 20);
  for (int step = 0; step < 150; ++step) admm.step();
  const Matrix plan = admm.take_plan();
  EXPECT_EQ(best_partners(plan), planted.partners);
  EXPECT_LT((row_sums(plan).array() - 1).abs().maxCoeff(), 0.1);
  EXPECT_LT((column_sums(plan).array() - 1).abs().maxCoeff(), 0.1);
}

TEST(ViewMixer, FavoursTheViewThatCarriesOver) {
  const Planted shared(50, 6, 0.05F, 23);
  const Matrix noise_a = Planted(50, 6, 0, 24).k;
  const Matrix noise_b = Planted(50, 6, 0, 25).k;
  const Matrix mixed = ViewMixer({noise_a, shared.k}, {shared.l, noise_b}).mix(shared.partners).a;
  Matrix wanted = shared.k;
  centre(wanted);
  EXPECT_GT(inner_product(balanced(mixed), balanced(wanted)), 0.98);
}

TEST(Judge, TrustsAPlantedMatchAndNotAShuffledOne) {
  const Planted planted(50, 8, 0.1F, 26);
  const DenseStructure structure(whiten(planted.k), whiten(planted.l));
  Random random(26);
  const auto verdict_on = [&](const Indices& partners) {
    return judge(structure, partners, structure.scores(partners), Polytope(50, 50), random);
  };
  EXPECT_TRUE(verdict_on(planted.partners).clear_cut());
  EXPECT_FALSE(verdict_on(random.permutation(50)).trusted());
}

TEST(SoftPlan, MeetsItsSumsHoweverSharp) {
  Random random(27);
  const Constraints constraints{.known = {{0, 3}}, .forbidden = {{1, 1}}};
  for (const float sharpness : {0.1F, 5.0F, 60.0F}) {
    const Matrix plan = soft_plan(sharpness * random_matrix(25, 25, random), constraints);
    expect_sums(plan, Vector::Ones(25));
    EXPECT_EQ(plan(0, 3), 1);
    EXPECT_EQ(plan(1, 1), 0);
  }
}

}  // namespace
}  // namespace cks
