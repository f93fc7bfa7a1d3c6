#include "hints/blend.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/passes.h"

namespace cks {
namespace {

/// Per standard deviation of each: the weight of decisive hints beside a trusted structure, and beside any other.
constexpr float kDecisiveWeight = 0.4F;
constexpr float kOverridingWeight = 4;
/// Decisive hints that share fewer pairs than this with a trusted structure are about something else.
constexpr double kLeastAgreement = 0.3;
/// Weak hints count only if the matched pairs score this many standard errors, and deviations, above the rest.
constexpr double kLeastStandardErrors = 3;
constexpr double kLeastSeparation = 0.7;
/// Hints have heavier tails than the normal model behind their weight assumes.
constexpr double kWeakCaution = 0.5;
/// So few items have no structure to check the hints against.
constexpr double kFewestForStructure = 8;
/// Pairs with higher log-odds are left to the structure.
constexpr float kSureOdds = 4.5F;
/// The most that one source of evidence may take off a pair's log-odds when the other is sure of it.
constexpr float kStrongestDoubt = -2;

double mean_of_pairs(const Matrix& scores, const Indices& partners) {
  double sum = 0;
  for (Index i = 0; i < scores.rows(); ++i) sum += scores(i, partners[i]);
  return sum / static_cast<double>(scores.rows());
}

double shared_share(const Indices& first, const Indices& second) {
  double shared = 0;
  for (std::size_t i = 0; i < first.size(); ++i) shared += static_cast<double>(first[i] == second[i]);
  return shared / static_cast<double>(first.size());
}

/// Reassigns all but the pairs that a trusted structure is sure of.
/// A pair that changes keeps none of the odds that the structure gave the old one.
void add_hints(Belief& belief, const Hints& hints, float weight, Constraints constraints) {
  std::vector<bool> known(belief.partners.size(), false);
  for (const Pair& pair : constraints.known) known[pair.row] = true;
  for (int i = 0; belief.trusted() && i < std::ssize(known); ++i) {
    if (!known[i] && belief.log_odds[i] > kSureOdds) constraints.known.push_back({i, belief.partners[i]});
  }
  belief.scores += (weight * score_unit(belief.scores)) * hints.scores;
  const Indices previous = std::exchange(belief.partners, constraints.best_partners(belief.scores));
  for (std::size_t i = 0; i < previous.size(); ++i) {
    if (belief.partners[i] != previous[i]) belief.log_odds[i] = -std::abs(belief.log_odds[i]);
  }
}

bool blend_decisive(Belief& belief, const Hints& hints, const Constraints& constraints) {
  const bool trusted = belief.trusted();
  if (trusted && shared_share(belief.partners, hints.partners) < kLeastAgreement) return false;
  add_hints(belief, hints, trusted ? kDecisiveWeight : kOverridingWeight, constraints);
  const std::vector<float> hinted = hints.log_odds(belief.partners);
  for (std::size_t i = 0; i < hinted.size(); ++i) {
    float& odds = belief.log_odds[i];
    odds =
        trusted ? std::max(odds, hinted[i]) + std::clamp(std::min(odds, hinted[i]), kStrongestDoubt, 0.0F) : hinted[i];
  }
  belief.trust = 1;
  return true;
}

/// In deviations of the hints: how far they prefer the matched pairs to each one's structural runner-up.
/// Hints that only repeat what the structure says gain nothing here.
double added_separation(const Belief& belief, const Hints& hints) {
  double sum = 0;
  Eigen::RowVectorXf row;
  for (Index i = 0; i < belief.scores.rows(); ++i) {
    row = belief.scores.row(i);
    row[belief.partners[i]] = std::numeric_limits<float>::lowest();
    Index runner_up = 0;
    row.maxCoeff(&runner_up);
    sum += hints.scores(i, belief.partners[i]) - hints.scores(i, runner_up);
  }
  return sum / static_cast<double>(belief.scores.rows());
}

bool blend_weak(Belief& belief, const Hints& hints, const Constraints& constraints) {
  const auto rows = static_cast<double>(belief.partners.size());
  const double separation = added_separation(belief, hints);
  // The caller's word outweighs a structure that is not trusted.
  const bool no_structure =
      spread(belief.scores) == 0 || rows < kFewestForStructure || (hints.given && !belief.trusted());
  if (!no_structure && separation < std::max(kLeastSeparation, kLeastStandardErrors / std::sqrt(rows))) return false;

  // For normal scores, the log-likelihood ratio of each source is its score times how far it lifts true pairs.
  const double own_separation = mean_of_pairs(belief.scores, belief.partners) / score_unit(belief.scores);
  const double weight =
      no_structure ? kOverridingWeight : std::min(1.0, kWeakCaution * separation / std::max(own_separation, 1.0));
  add_hints(belief, hints, static_cast<float>(weight), constraints);
  return true;
}

}  // namespace

bool blend_hints(Belief& belief, const Hints& hints, const Constraints& constraints) {
  return hints.decisive ? blend_decisive(belief, hints, constraints) : blend_weak(belief, hints, constraints);
}

}  // namespace cks
