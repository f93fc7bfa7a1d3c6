#include "confidence/confidence.h"

#include <algorithm>
#include <cmath>

#include "confidence/features.h"
#include "confidence/fitted.h"
#include "confidence/symmetry.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// Only what the caller has said is certain.
constexpr float kMostConfidence = 0.999F;
/// A match that unrelated sets could have produced holds no sure pair.
constexpr float kMostUntrustedConfidence = 0.8F;
/// A trusted match is reliable if its confidences above one half add up to this share of the pairs...
constexpr double kLeastExpectedShare = 0.06;
/// ...and to this many, or in a tiny set to nearly half.
constexpr double kFewestExpectedPairs = 8;
constexpr double kTinyExpectedShare = 0.48;
/// With more of the weight than this, evidence across the sets has chosen among any symmetries.
constexpr float kDecidingHints = 0.2F;

/// Two graphs of one kind share far more edges than random ones do. But then few pairs beat their decoys: about this
/// share of the nodes at most, plus the root of their number.
constexpr double kShareOfNodesByChance = 0.3;

Standing checked_against_decoys(Standing standing, const Contest& contest) {
  if (standing.test != Standing::Test::kEdges) return standing;
  const auto nodes = static_cast<double>(contest.pairs.size());
  const double by_chance = kShareOfNodesByChance * nodes + std::sqrt(nodes);
  if (by_chance > 0) standing.strength = std::min(standing.strength, contest.likely_right() / by_chance);
  return standing;
}

/// A network with one hidden layer.
Vector chances_of(const Matrix& features) {
  constexpr auto kUnits = static_cast<Index>(kHiddenBiases.size());
  static_assert(kHiddenWeights.size() == kUnits * kFeatureCount, "Run npm run bench:calibration -- --fit");
  Matrix hidden = product(features, Eigen::Map<const Matrix>(kHiddenWeights.data(), kUnits, kFeatureCount).transpose());
  hidden = (hidden.rowwise() + Eigen::Map<const Eigen::RowVectorXf>(kHiddenBiases.data(), kUnits)).array().tanh();
  const Vector logits =
      hidden.lazyProduct(Eigen::Map<const Vector>(kOutputWeights.data(), kUnits)).array() + kOutputBias;
  // However well a pair fits, it has even odds at best against a twin that fits as well.
  const Eigen::ArrayXf rivals = features.col(kCloseRivalsFeature).array().expm1().min(1);
  return (1 + (-logits.array()).exp().max(rivals * rivals.sqrt())).inverse();
}

float share_of_weight(const Sources& sources, bool (Evidence::*holds)() const) {
  float part = 0;
  float total = 0;
  for (const Source& source : sources) {
    total += source.weight;
    if ((*source.evidence.*holds)()) part += source.weight;
  }
  return total > 0 ? part / total : 0;
}

/// Letting partners be shared takes nothing from a pair that the one-to-one match chose too, so it keeps the better of
/// its two descriptions.
void keep_better(Matrix& features, const Contest& shared, const Matrix& alone, const Contest& one_to_one, Index rows) {
  const Vector as_shared = chances_of(features);
  const Vector as_alone = chances_of(alone);
  Indices place(rows, kNone);
  for (int k = 0; k < std::ssize(one_to_one.pairs); ++k) place[one_to_one.pairs[k].pair.row] = k;
  for (Index k = 0; k < features.rows(); ++k) {
    const Pair pair = shared.pairs[k].pair;
    const int other = place[pair.row];
    if (other != kNone && one_to_one.pairs[other].pair == pair && as_alone[other] > as_shared[k])
      features.row(k) = alone.row(other);
  }
}

}  // namespace

Assessment assess(const Geometry& a, const Geometry& b, const Pairs& pairs, const Solution& solution,
                  const Rules& rules) {
  const auto& [plan, sources, rounds, settled] = solution.refined;
  const Contest contest(plan.scores, pairs, rules);
  const bool hinted = solution.guided || share_of_weight(sources, &Evidence::is_hint) > kDecidingHints;
  const std::vector<float> shares =
      hinted ? std::vector<float>(pairs.size(), 1) : shares_among_symmetries(a, b, pairs, rules);

  Assessment out{.confidence = std::vector<float>(pairs.size(), 0), .symmetric = quantile(shares, 0.5) < 1};
  auto& [rated, features, rated_shares] = out.observed;
  // The shares already allow for a symmetric rival, which would otherwise count twice.
  const Standing standing =
      out.symmetric ? against_decoys(plan, rules) : checked_against_decoys(solution.standing, contest);
  const float self_taught = share_of_weight(sources, &Evidence::needs_plan);
  features = describe_pairs(contest, plan.scores, standing, self_taught);
  if (rules.pairing() != Pairing::kOneToOne) {
    const Contest one_to_one(plan.scores, pairs_of(plan.partners), {rules.rows(), rules.cols(), rules.constraints()});
    keep_better(features, contest, describe_pairs(one_to_one, plan.scores, standing, self_taught), one_to_one,
                rules.rows());
  }
  const Vector chances = chances_of(features);
  // Edges that any two such graphs could share, as along a cycle, leave other matches as good.
  const float doubt = solution.standing.test == Standing::Test::kEdges && !solution.standing.trusted() ? 0.5F : 1;
  const float most = standing.trusted() ? kMostConfidence : kMostUntrustedConfidence;
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    if (rules.is_known(pairs[k])) out.confidence[k] = 1;
    if (rated.size() == contest.pairs.size() || contest.pairs[rated.size()].pair != pairs[k]) continue;
    out.confidence[k] = std::min(kMostConfidence * chances[std::ssize(rated)] * shares[k] * doubt, most);
    rated.push_back(pairs[k]);
    rated_shares.push_back(shares[k] * doubt);
  }
  out.reliable = standing.trusted() && !out.symmetric && expects_enough(out.confidence);
  return out;
}

bool expects_enough(const std::vector<float>& confidence) {
  // Known pairs say nothing of whether the rest were found.
  double expected = 0;
  for (const float chance : confidence) expected += chance > 0.5F && chance < 1 ? chance : 0;
  const auto pairs = static_cast<double>(confidence.size());
  return expected >= std::max(std::min(kFewestExpectedPairs, kTinyExpectedShare * pairs), kLeastExpectedShare * pairs);
}

}  // namespace cks
