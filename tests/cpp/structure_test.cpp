#include "assignment/hungarian.h"
#include "facets/kernel/view_weights.h"
#include "facets/kernel/whitened_pair.h"
#include "facets/kernel/whitening.h"
#include "facets/text/links.h"
#include "fixtures.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "solvers/low_rank_admm.h"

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

TEST(FactoredPair, ScoresAsDenselyWhitenedKernelsDo) {
  const Planted planted(60, 5, 0.2F, 21);
  const Matrix k = planted.k.topLeftCorner(50, 50);
  const Indices partners(planted.partners.begin(), planted.partners.begin() + 50);
  const auto factored = factored_pair({[&] { return Matrix(k); }, [&] { return planted.l; }});
  Random random(21);
  const Matrix plan = plan_of(partners, 60) + uniform_noise(50, 60, random) / 60;
  const Matrix scores = factored->scores(plan);
  const Matrix expected = DensePair(whiten(k), whiten(planted.l)).scores(plan);
  // Not exactly, since only dense whitening centres each row again.
  EXPECT_GT(inner_product(scores, expected) / (scores.norm() * expected.norm()), 0.97);
  EXPECT_NEAR(scores.norm() / expected.norm(), 1, 0.05);
}

TEST(FactoredPair, FindsTheOtherPairsFromAnchors) {
  const Planted planted(60, 8, 0.02F, 53);
  const Pairs pairs = pairs_of(planted.partners);
  const auto [a, b] =
      factored_pair({[&] { return planted.k; }, [&] { return planted.l; }})->on_anchors(std::span(pairs).first(30));
  EXPECT_EQ(best_partners(product(a, b.transpose())), planted.partners);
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

TEST(LearnLinks, RecoverAPlantedDictionaryAndNothingFromUnrelatedDocuments) {
  Random random(54);
  const auto presence = [&] { return Matrix((uniform_noise(300, 40, random).array() < 0.1F).cast<float>()); };
  const Matrix a = presence();
  const Indices translations = random.permutation(40);
  const Matrix b = transposed(moved_rows(transposed(a), translations));
  Pairs linked;
  for (const Link& link : learn_links(a.sparseView(), b.sparseView())) {
    linked.push_back(link.terms);
    EXPECT_NEAR(link.strength, 0.95, 0.05);
    EXPECT_FALSE(link.fragile);
  }
  std::ranges::sort(linked);
  EXPECT_EQ(linked, pairs_of(translations));
  EXPECT_LT(learn_links(a.sparseView(), presence().sparseView()).size(), 4);
}

}  // namespace
}  // namespace cks
