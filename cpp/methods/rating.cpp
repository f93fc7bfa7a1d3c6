#include "methods/rating.h"

#include "facets/symmetry.h"
#include "linalg/order.h"
#include "matching/partners.h"
#include "model/confidence.h"

namespace cks {
namespace {

/// Only what the caller has said is certain.
constexpr float kMostConfidence = 0.999F;
/// A pair with less than this share of its item's best chance is only what was left over.
constexpr float kLeftOverShare = 0.5F;
/// For each row: about what the trial gives if all come back.
constexpr double kSteadyEvidence = 0.9;

}  // namespace

void rate(MatchResult& result, const Attempt& attempt, const ItemSet& a, const ItemSet& b, const Rules& rules,
          bool symmetries) {
  Table chances = attempt.refined.matching.chances;
  if (attempt.refined.model.learns() && rules.pairing() == Pairing::kOneToOne)
    share_among_twins(chances, attempt.refined.matching.odds);
  doubt_conflicts(chances, attempt.refined.model);
  const std::vector<float> shares = symmetries ? shares_among_symmetries(a.shape(), b.shape(), result.pairs, rules)
                                               : std::vector<float>(result.pairs.size(), 1);
  result.symmetric = quantile(shares, 0.5) < 1;
  // Once the caller has confirmed most pairs, the sets correspond, whatever becomes of the rest.
  const bool confirmed = 2 * std::ssize(rules.constraints().known) > rules.rows();
  result.reliable = confirmed || (attempt.verdict.reliable() && !result.symmetric);
  const float trust = trust_in(attempt.verdict);
  // That a few items cannot be vouched for is no sign that they have no partners, least of all if they all came back.
  const float trust_in_partners = rules.rows() < kTinySet ? 1 : trust;
  const bool few_but_steady = !result.reliable && rules.cols() < kTinySet &&
                              attempt.verdict.evidence > kSteadyEvidence * static_cast<double>(rules.rows());

  // The sum and the largest of each item's chances.
  std::vector<Eigen::Array2f> of_rows(rules.rows(), Eigen::Array2f::Zero());
  std::vector<Eigen::Array2f> of_cols(rules.cols(), Eigen::Array2f::Zero());
  for (int i = 0; i < rules.rows(); ++i) {
    chances.for_each(i, [&](int j, float chance) {
      for (Eigen::Array2f* item : {&of_rows[i], &of_cols[j]})
        *item = {(*item)[0] + chance, std::max((*item)[1], chance)};
    });
  }
  for (std::size_t k = 0; k < result.pairs.size(); ++k) {
    const Pair pair = result.pairs[k];
    const float chance = chances.at(pair, 0);
    const auto partnered = [&](const Eigen::Array2f& item, Pairing if_shared) {
      return rules.pairing() == if_shared || chance < kLeftOverShare * item[1] ? chance : std::min(item[0], 1.0F);
    };
    const float some = std::max(partnered(of_rows[pair.row], Pairing::kColumnsShareRows),
                                partnered(of_cols[pair.col], Pairing::kRowsShareColumns));
    const float most = result.reliable ? kMostConfidence : kMostUnreliableTrust;
    result.confidence.push_back(rules.is_known(pair) ? 1 : std::min(trust * shares[k] * chance, most));
    result.partnered.push_back(rules.is_known(pair) || few_but_steady ? 1 : trust_in_partners * some);
  }
}

}  // namespace cks
