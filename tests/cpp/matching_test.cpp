#include "matching/matching.h"

#include "assignment/hungarian.h"
#include "fixtures.h"
#include "linalg/arrange.h"
#include "matching/anneal.h"
#include "matching/soft_plan.h"
#include "support/error.h"

namespace cks {
namespace {

Table allowed_entries(const Matrix& scores, const Rules& rules) {
  return entries_at(scores, rules.shortlist(Shortlist(scores.rows(), scores.cols()).all()));
}

TEST(Rules, ListOnlyAllowedPairsAndAlwaysTheKnownOnes) {
  const Constraints constraints{.known = {{0, 1}}, .forbidden = {{1, 2}}};
  const Pairs proposed{{1, 2}, {1, 1}, {0, 0}, {1, 0}, {1, 0}};
  const auto listed = [&](Pairing pairing) { return Rules(2, 3, constraints, pairing).shortlist(proposed).all(); };
  EXPECT_EQ(listed(Pairing::kOneToOne), (Pairs{{0, 1}, {1, 0}}));
  EXPECT_EQ(listed(Pairing::kRowsShareColumns), (Pairs{{0, 1}, {1, 0}, {1, 1}}));
  EXPECT_EQ(listed(Pairing::kColumnsShareRows), (Pairs{{0, 0}, {0, 1}, {1, 0}}));
}

TEST(Rules, RefuseConstraintsOnlyIfThePairingCannotMeetThem) {
  const Constraints one_column{.forbidden = {{0, 1}, {1, 1}}};
  EXPECT_THROW(Rules(2, 2, one_column), Error);
  const Rules sharing(2, 2, one_column, Pairing::kRowsShareColumns);
  EXPECT_EQ(sharing.final_pairs(Table(sharing.shortlist({})), {}), (Pairs{{0, 0}, {1, 0}}));
}

TEST(Rules, MatchAListedTableAsTheDenseMethodDoes) {
  Random random(50);
  const Matrix scores = random_matrix(20, 26, random);
  const Constraints constraints{.known = {{3, 4}}, .forbidden = {{0, best_partners(scores)[0]}}};
  const Rules rules(20, 26, constraints);
  EXPECT_EQ(rules.best_partners(allowed_entries(scores, rules)), constraints.best_partners(scores));
}

TEST(Rules, GiveAllowedPartnersToRowsWithoutCandidates) {
  const Rules rules(3, 3, {.forbidden = {{0, 1}, {0, 2}, {1, 2}}});
  EXPECT_EQ(rules.best_partners(Table(rules.shortlist({}))), (Indices{0, 1, 2}));
}

TEST(Rules, KeepKnownPairsAndComeCloseToTheBestInALargeTable) {
  Random random(19);
  const Matrix scores = uniform_noise(1010, 1020, random);
  const Indices partners = Rules(1010, 1020, {.known = {{3, 4}}}).best_partners(Table(scores));
  EXPECT_EQ(partners[3], 4);
  EXPECT_TRUE(is_one_to_one(partners));
  double total = 0;
  for (int i = 0; i < 1010; ++i) total += scores(i, partners[i]);
  EXPECT_GT(total, 0.995 * 1010);
}

TEST(Rules, GiveEachItemThatMayShareItsFavourite) {
  const Table scores(Matrix{{5, 4, 0}, {6, 1, 2}});
  EXPECT_EQ(Rules(2, 3, {}, Pairing::kRowsShareColumns).final_pairs(scores, {}), (Pairs{{0, 0}, {1, 0}}));
  EXPECT_EQ(Rules(2, 3, {}, Pairing::kColumnsShareRows).final_pairs(scores, {}), (Pairs{{1, 0}, {0, 1}, {1, 2}}));
}

TEST(BalanceListed, KeepsRowsAndColumnsWithinOneHoweverSharp) {
  Random random(51);
  // Some rows and columns have no candidate.
  const Shortlist pairs(group_by_row(random_pairs(40, 30, 0.07, random), 40), 30);
  for (const float sharpness : {0.1F, 5.0F, 300.0F}) {
    const Table weights = balance_listed(entries_at(sharpness * random_matrix(40, 30, random), pairs), -3, 4);
    Matrix dense = Matrix::Zero(40, 30);
    for (const Pair pair : pairs.all()) dense(pair.row, pair.col) = weights.at(pair, 0);
    EXPECT_GE(dense.minCoeff(), 0);
    EXPECT_GT(dense.sum(), 15);
    EXPECT_LT(row_sums(dense).maxCoeff(), 1 + 1e-5);
    EXPECT_LT(column_sums(dense).maxCoeff(), 1 + 1e-5);
  }
}

TEST(BalanceListed, IsASoftmaxBesideStayingUnmatchedUntilAColumnIsContested) {
  const std::vector<float> logits{std::log(3.0F), std::log(4.0F), 20, 20};
  const Table weights = balance_listed(table_of({{0, 0}, {0, 1}, {1, 2}, {2, 2}}, logits, 3, 3), 0, 10);
  EXPECT_LT(largest_difference(weights.values, Matrix{{0.375F, 0.5F, 0.5F, 0.5F}}), 1e-5);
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
