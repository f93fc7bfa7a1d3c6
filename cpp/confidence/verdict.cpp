#include "confidence/verdict.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "refinement/anneal.h"
#include "refinement/swap_search.h"

namespace cks {
namespace {

/// Rows that rest on fewer items than this, as in a sparse graph, align well by chance and leave rivals hard to find.
constexpr double kBroadSupport = 9;
constexpr double kMostSparseAllowance = 4;
/// A handful of items can align perfectly by chance.
constexpr Index kFewestToVouch = 6;
/// Misfits are compared above this, so that two perfect alignments, as of a symmetric set, tie.
constexpr double kLeastMisfit = 1e-4;

constexpr double kPromisingStrength = 0.45;
constexpr double kClearCutShare = 0.95;
constexpr double kFlawlessShare = 0.995;
/// A median lead of this many standard deviations is twice what unrelated sets reach, and saves seeking a rival.
constexpr float kOverwhelmingLead = 1.2F;
constexpr Index kFewestToOverwhelm = 100;
constexpr double kOverwhelmingStrength = 10;
constexpr double kTrustSteepness = 25;

/// A rival must be sought as hard as the match was, unless a brief search already leaves it far behind.
constexpr AnnealOptions kBriefSearch{.rounds = 3, .first_sharpness = 3};
constexpr AnnealOptions kThoroughSearch{.rounds = 16, .first_sharpness = 2};
constexpr AnnealOptions kLargeSetSearch{.rounds = 6, .first_sharpness = 2};
constexpr double kFarAhead = 2.5;
constexpr double kHopeless = 0.4;
/// In a large set chance varies little, and a smaller lead will do.
constexpr Index kMostForThoroughSearch = 1000;
constexpr double kAheadAtScale = 1.5;
/// A penalty where a ban would be simpler, because the constraints may leave a row no other partner.
constexpr float kRepeatPenalty = -1e3F;

Indices find_rival(const Structure& structure, const Indices& partners, const Matrix& scores, const Polytope& polytope,
                   AnnealOptions options, Random& random) {
  const Matrix penalties = kRepeatPenalty * plan_of(partners, polytope.cols());
  options.bias = &penalties;
  const Indices rival = round_logits(anneal(structure, scores, polytope, options).logits, polytope);
  return polytope.rows() <= kSmallSet ? swap_search(structure, rival, polytope.constraints(), &penalties, random)
                                      : rival;
}

/// The log-ratio of misfits that unrelated sets of this size stay below. Swapping finds better rivals than annealing.
double chance_level(Index items, double row_support) {
  const auto m = static_cast<double>(items);
  if (items <= kSmallSet) return 0.085 + 9 / (m - 4);
  return (0.085 + 28 / m) * std::clamp(kBroadSupport / row_support, 1.0, kMostSparseAllowance);
}

double strength_against(const Structure& structure, const Indices& partners, const Indices& rival) {
  const Vector own = structure.cosines(partners);
  const Vector other = structure.cosines(rival);
  double own_misfit = 0;
  double rival_misfit = 0;
  for (Index i = 0; i < own.size(); ++i) {
    if (rival[i] == partners[i]) continue;
    own_misfit += std::max(0.0F, 1 - own[i]) + kLeastMisfit;
    rival_misfit += std::max(0.0F, 1 - other[i]) + kLeastMisfit;
  }
  // The constraints leave no other match.
  if (own_misfit == 0) return kOverwhelmingStrength;
  return std::log(rival_misfit / own_misfit) / chance_level(std::ssize(partners), structure.row_support());
}

}  // namespace

bool Verdict::clear_cut() const { return trusted() && leading >= kClearCutShare; }

bool Verdict::promising() const { return strength >= kPromisingStrength; }

bool Verdict::flawless() const { return trusted() && leading >= kFlawlessShare; }

double Verdict::trust() const { return 1 / (1 + std::exp(kTrustSteepness * (1 - strength))); }

Verdict judge(const Structure& structure, const Indices& partners, const Matrix& scores, const Polytope& polytope,
              Random& random) {
  const Index m = polytope.rows();
  const std::vector<float> leads = margins(scores, partners);
  Verdict verdict{.leading = positive_share(leads)};
  if (m < kFewestToVouch) return verdict;
  if (m >= kFewestToOverwhelm && verdict.leading >= kClearCutShare && structure.row_support() >= kBroadSupport &&
      quantile(leads, 0.5) >= kOverwhelmingLead * score_unit(scores)) {
    verdict.strength = kOverwhelmingStrength;
    return verdict;
  }
  for (const AnnealOptions& search : {kBriefSearch, m > kMostDenseItems ? kLargeSetSearch : kThoroughSearch}) {
    verdict.strength =
        strength_against(structure, partners, find_rival(structure, partners, scores, polytope, search, random));
    if (verdict.strength > kFarAhead || verdict.strength < kHopeless ||
        (m > kMostForThoroughSearch && verdict.strength > kAheadAtScale))
      break;
  }
  return verdict;
}

}  // namespace cks
