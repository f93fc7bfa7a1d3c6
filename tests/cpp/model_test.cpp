#include "assignment/hungarian.h"
#include "facets/given.h"
#include "facets/kernel/structure.h"
#include "facets/kernel/whitening.h"
#include "matching/groups.h"
#include "matching/partners.h"
#include "methods/group.h"
#include "model/confidence.h"
#include "model/logistic.h"
#include "model/reasons.h"
#include "model/search.h"
#include "sets.h"
#include "task_guard.h"

namespace cks {
namespace {

using Searching = TaskGuard;
using Judging = TaskGuard;
using Decoding = TaskGuard;
using Tables = TaskGuard;

// The example in docs/architecture.md. A test of the manual keeps the two the same.
class LikeLengths : public Comparison {
 public:
  LikeLengths(Indices a, Indices b) : a_(std::move(a)), b_(std::move(b)) {}

  [[nodiscard]] Label label() const override { return {"like lengths"}; }

  Scores score(const Shortlist& pairs) override {
    return {tabulate(pairs, [&](int i, int j) { return static_cast<float>(-std::abs(a_[i] - b_[j])); })};
  }

 private:
  Indices a_;
  Indices b_;
};

/// Noise, in which the first rows' own columns stand out.
std::shared_ptr<Comparison> planted_scores(const std::string& name, int size, int planted, float lead, Random& random) {
  Matrix scores = random_matrix(size, size, random);
  scores.diagonal().head(planted).array() += lead;
  return std::make_shared<GivenScores>(name, Table(scores));
}

Refined refined_from(const Pairs& start, Comparisons comparisons, const Decoder& decoder) {
  return refine(matching_of(start, decoder.rules()), std::move(comparisons), decoder, Presumption::kMostHavePartners,
                kMostRounds);
}

TEST_F(Searching, RecoversAPlantedPermutationByANewComparisonAndNamesIt) {
  Random random(70);
  const Indices partners = random.permutation(60);
  Indices a = random.permutation(60);
  Indices b(60);
  for (int i = 0; i < 60; ++i) b[partners[i]] = a[i];
  const Rules rules(60, 60);
  Offer offer;
  offer.visible.push_back(std::make_shared<LikeLengths>(a, b));
  const auto [refined, verdict, right] = search(offer, PartnerDecoder(rules), {}, {});
  EXPECT_EQ(refined.matching.partners, partners);
  EXPECT_TRUE(verdict.reliable());
  const std::vector<Weighed> evidence = Reasoning(refined.model, refined.matching.chances).evidence();
  ASSERT_EQ(evidence.size(), 1);
  EXPECT_EQ(evidence[0].label.name, "like lengths");
  EXPECT_NEAR(evidence[0].weight, 1, 1e-3);
}

TEST_F(Searching, GivesLittleToAUselessComparisonAndNothingToASilentOne) {
  Random random(55);
  const Rules rules(150, 150);
  const Comparisons comparisons{planted_scores("useless", 150, 0, 0, random),
                                planted_scores("useful", 150, 150, 5, random),
                                std::make_shared<GivenScores>("silent", Table(Matrix::Ones(150, 150)))};
  const Refined refined = refined_from({}, comparisons, PartnerDecoder(rules));
  std::map<std::string, float> weights;
  for (const auto& [label, weight] : Reasoning(refined.model, refined.matching.chances).evidence())
    weights[label.name] = weight;
  EXPECT_LT(weights["useless"], 0.2 * weights["useful"]);
  EXPECT_FALSE(weights.contains("silent"));
  EXPECT_EQ(refined.model.terms(0)[2], 0);

  // The shortlist holds only the best rivals, so the lead is measured over all pairs.
  Model whole = refined.model;
  whole.rescore({}, {}, Shortlist(150, 150).all(), PartnerDecoder(rules));
  const Matrix odds = carried_over(whole.odds(), {150, 150}, NAN).values;
  EXPECT_GT(odds.diagonal().mean() - odds.mean(), 4 * spread(odds));
}

TEST_F(Searching, CountsThePlantedPairsAndFewAmongNoise) {
  Random random(52);
  const Rules rules(200, 200);
  for (const int planted : {0, 80, 200}) {
    const Attempt found = search({{planted_scores("scores", 200, planted, 12, random)}}, PartnerDecoder(rules), {}, {});
    EXPECT_EQ(found.verdict.reliable(), planted > 0);
    EXPECT_NEAR(trust_in(found.verdict) * found.right, planted, 12);
  }
}

TEST(FitLogistic, RecoversPlantedWeightsAndKeepsThemFromGoingNegative) {
  Random random(71);
  Examples examples{random_matrix(2000, 4, random), Vector(2000), Vector::Ones(2000)};
  examples.features.col(3).setOnes();
  const auto fitted_to = [&](const Vector& planted) {
    for (int k = 0; k < 2000; ++k) examples.chances[k] = chance_of(examples.features.row(k).dot(planted));
    return fit_logistic(examples, Vector{{1, 1, 1, 0}}, Vector::Zero(4), 0.01F);
  };
  const Vector planted{{2, 0.5F, 0, -1.5F}};
  EXPECT_LT(largest_difference(fitted_to(planted), planted), 0.05);
  EXPECT_EQ(fitted_to(Vector{{2, 0.5F, -1, -1.5F}})[2], 0);
}

TEST_F(Judging, PassesPlantedScoresAndFailsNoise) {
  Random random(72);
  const Rules rules(80, 80);
  const PartnerDecoder decoder(rules);
  for (const int planted : {80, 0}) {
    const Refined refined = refined_from({}, {planted_scores("scores", 80, planted, 5, random)}, decoder);
    EXPECT_EQ(judge(refined, decoder).reliable(), planted > 0);
  }
}

TEST_F(Judging, TrustsAPlantedStructureAndNotOneLearnedFromAShuffledMatch) {
  const Planted planted(50, 8, 0.1F, 26);
  const auto kernels =
      std::make_shared<DensePair>(whiten(planted.k), whiten(planted.l), KernelPair{planted.k, planted.l});
  const Rules rules(50, 50);
  const PartnerDecoder decoder(rules);
  const auto verdict_on = [&](const Indices& partners) {
    return judge(refined_from(pairs_of(partners), {std::make_shared<Structure>("points", kernels)}, decoder), decoder);
  };
  EXPECT_TRUE(verdict_on(planted.partners).reliable());
  EXPECT_FALSE(verdict_on(Random(26).permutation(50)).reliable());
}

/// Each pair's chance, from listing every match. An item may stay single, at even odds.
Matrix exact_chances(const Matrix& log_odds) {
  const Index choices = log_odds.cols() + 1;
  MatrixD sums = MatrixD::Zero(log_odds.rows(), log_odds.cols());
  double total = 0;
  for (Index code = 0; code < std::lround(std::pow(choices, log_odds.rows())); ++code) {
    Indices partners;
    for (Index rest = code; std::ssize(partners) < log_odds.rows(); rest /= choices)
      partners.push_back(rest % choices == 0 ? kNone : static_cast<int>(rest % choices) - 1);
    if (!is_one_to_one(partners)) continue;
    double weight = 1;
    for (const auto& [i, j] : pairs_of(partners)) weight *= std::exp(log_odds(i, j));
    for (const auto& [i, j] : pairs_of(partners)) sums(i, j) += weight;
    total += weight;
  }
  return (sums / total).cast<float>();
}

Matrix decoded_chances(const Matrix& log_odds) {
  const Rules rules(log_odds.rows(), log_odds.cols());
  const PartnerDecoder decoder(rules);
  const Shortlist all(rules.rows(), rules.cols());
  return carried_over(decoder.chances(entries_at(log_odds, decoder.shortlist(all.all())), 0), all, 0).values;
}

TEST_F(Decoding, GivesPartnersNearlyTheChancesThatListingEveryMatchGives) {
  Random random(73);
  for (int trial = 0; trial < 10; ++trial) {
    const Matrix log_odds = 1.5F * random_matrix(4, 5, random).array() - 1;
    // Belief propagation is exact only without cycles.
    EXPECT_LT(largest_difference(decoded_chances(log_odds), exact_chances(log_odds)), 0.1) << log_odds;
  }
  const Matrix chain{{2, 1, -50, -50}, {-50, 3, 0.5F, -50}, {-50, -50, 1, -1}};
  EXPECT_LT(largest_difference(decoded_chances(chain), exact_chances(chain)), 1e-4);
}

/// Items 0 to 2 are alike, and so are 3 to 5. One pair across them looks alike too.
Indices heads_of_bridged_groups(const Constraints& constraints) {
  Matrix odds = Matrix::Constant(6, 6, -6);
  odds.topLeftCorner(3, 3).setConstant(8);
  odds.bottomRightCorner(3, 3).setConstant(8);
  odds(2, 3) = 6;
  const GroupDecoder decoder(6, constraints);
  return decoder.groups(entries_at(odds, decoder.shortlist(Shortlist(6, 6).all())), 0).heads;
}

/// Names each group by its first item.
Indices by_first_member(const Indices& groups) {
  Indices out;
  for (const int own : groups)
    out.push_back(own == kNone ? kNone : static_cast<int>(std::ranges::find(groups, own) - groups.begin()));
  return out;
}

TEST_F(Decoding, DoesNotChainTwoGroupsOverOneBridge) {
  EXPECT_EQ(by_first_member(heads_of_bridged_groups({})), (Indices{0, 0, 0, 3, 3, 3}));
}

TEST_F(Decoding, GroupsKnownPairsAndPartsForbiddenOnesWhateverTheirOdds) {
  const Indices joined = heads_of_bridged_groups({.known = {{0, 5}}});
  EXPECT_EQ(joined[0], joined[5]);
  // Item 1 is like both, and may join only one.
  const Indices parted = heads_of_bridged_groups({.forbidden = {{0, 2}}});
  EXPECT_NE(parted[0], parted[2]);
  EXPECT_TRUE(parted[1] == parted[0] || parted[1] == parted[2]);
}

Strings random_names(int count, Random& random) {
  Strings names(count);
  for (std::string& name : names) name = random_word(6, random) + " " + random_word(8, random);
  return names;
}

std::string with_slip(std::string name, Random& random) {
  name[random.below(6)] = 'z';
  return name;
}

TEST_F(Tables, AreMatchedDespiteSlipsAndBothColumnsCount) {
  Random random(74);
  const Strings names = random_names(40, random);
  Strings copies = names;
  for (std::string& copy : copies) copy = with_slip(copy, random);
  const Matrix sizes = random_matrix(40, 1, random).array().exp();
  const Indices partners = random.permutation(40);
  const MatchResult result =
      match(records_of(names, sizes), records_of(moved_strings(copies, partners), moved_rows(sizes, partners)),
            {.visible_hints = true});
  EXPECT_EQ(result.pairs, pairs_of(partners));
  EXPECT_TRUE(result.reliable);
  for (const std::string heading : {"name", "size"}) {
    EXPECT_TRUE(std::ranges::any_of(result.evidence, [&](const Weighed& one) {
      return one.label.a == heading && one.label.b == heading;
    })) << heading;
  }
}

TEST_F(Tables, HaveTheirCopiesGroupedAndTheRestLeftAlone) {
  Random random(75);
  // Over 100 rows, so that candidates are proposed.
  Strings names = random_names(120, random);
  Matrix sizes = random_matrix(120, 1, random).array().exp();
  Indices expected(120, kNone);
  for (int copy = 90; copy < 120; ++copy) {
    const int original = copy % 20;
    names[copy] = copy % 7 == 0 ? names[original] : with_slip(names[original], random);
    sizes(copy, 0) = sizes(original, 0);
    expected[copy] = expected[original] = original;
  }
  names[50].clear();
  sizes(51, 0) = NAN;
  EXPECT_EQ(by_first_member(group(records_of(names, sizes), {}).groups), expected);
}

}  // namespace
}  // namespace cks
