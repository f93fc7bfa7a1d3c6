#include "confidence/verdict.h"

#include <algorithm>
#include <cmath>

#include "linalg/passes.h"
#include "refinement/anneal.h"
#include "refinement/swap_search.h"

namespace cks {
namespace {

/// Unrelated sets of m items stay below a log-ratio of kChanceFloor + kChancePerItem / m.
constexpr double kChanceFloor = 0.07;
constexpr double kChancePerItem = 20;
/// A handful of items can align perfectly by chance.
constexpr Index kFewestToVouch = 6;
/// Misfits are compared above this, so that two perfect alignments, as of a symmetric set, tie.
constexpr double kLeastMisfit = 1e-4;

constexpr double kClearCutShare = 0.95;
/// A median lead of this many standard deviations is twice what unrelated sets reach, and saves seeking a rival.
constexpr float kOverwhelmingLead = 1.2F;
constexpr Index kFewestToOverwhelm = 100;
constexpr double kOverwhelmingStrength = 10;
constexpr double kTrustSteepness = 10;

constexpr AnnealOptions kRivalSearch{.rounds = 6, .first_sharpness = 2.5F};
/// A penalty where a ban would be simpler, because the constraints may leave a row no other partner.
constexpr float kRepeatPenalty = -1e3F;

Indices find_rival(const Structure& structure, const Indices& partners, const Matrix& scores, const Polytope& polytope,
                   Random& random) {
  const Matrix penalties = kRepeatPenalty * plan_of(partners, polytope.cols());
  AnnealOptions options = kRivalSearch;
  options.bias = &penalties;
  const Indices rival = polytope.constraints().best_partners(anneal(structure, scores, polytope, options).logits);
  return polytope.rows() <= kSmallSet ? swap_search(structure, rival, polytope.constraints(), &penalties, random) : rival;
}

}  // namespace

bool Verdict::clear_cut() const { return trusted() && leading >= kClearCutShare; }

double Verdict::trust() const { return 1 / (1 + std::exp(kTrustSteepness * (1 - strength))); }

Verdict judge(const Structure& structure, const Indices& partners, const Matrix& scores, const Polytope& polytope,
              Random& random) {
  const Index m = polytope.rows();
  const std::vector<float> leads = margins(scores, partners);
  Verdict verdict{.leading = positive_share(leads)};
  if (m < kFewestToVouch) return verdict;
  if (m >= kFewestToOverwhelm && verdict.leading >= kClearCutShare &&
      quantile(leads, 0.5) >= kOverwhelmingLead * score_unit(scores)) {
    verdict.strength = kOverwhelmingStrength;
    return verdict;
  }
  const Indices rival = find_rival(structure, partners, scores, polytope, random);
  Indices contested;
  for (int i = 0; i < m; ++i) {
    if (rival[i] != partners[i]) contested.push_back(i);
  }
  const auto misfit = [&](const Indices& match) { return 1 - structure.alignment(match, contested) + kLeastMisfit; };
  const double chance = kChanceFloor + kChancePerItem / static_cast<double>(m);
  verdict.strength = std::log(misfit(rival) / misfit(partners)) / chance;
  return verdict;
}

}  // namespace cks
