#include "refinement/rival.h"

#include <algorithm>
#include <cmath>

#include "evidence/given.h"
#include "evidence/structure.h"
#include "linalg/arrange.h"
#include "plan/decoys.h"
#include "refinement/refine.h"
#include "refinement/swap_search.h"

namespace cks {
namespace {

/// Rows without broad support align well by chance, and leave rivals hard to find.
constexpr double kMostSparseAllowance = 4;
/// Two draws of one smooth shape fit about this many e-folds better at their best match than at their second best.
constexpr double kSmoothAllowance = 0.8;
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
/// Unrelated sets on one subject hold a few true relatives, which stand out as partners would.
constexpr double kShareStandingByChance = 0.04;

/// A rival must be sought as hard as the match was, unless a brief search already leaves it far behind.
constexpr Schedule kBriefSearch{.soft_rounds = 3, .first_sharpness = 3};
constexpr Schedule kThoroughSearch{.soft_rounds = 16, .first_sharpness = 2};
constexpr double kFarAhead = 2.5;
constexpr double kHopeless = 0.4;

/// A penalty where a ban would be simpler, because the constraints may leave a row no other partner.
constexpr float kRepeatPenalty = -1e3F;

Indices find_rival(const std::shared_ptr<DensePair>& kernels, const Indices& partners, const Matrix& scores,
                   const Rules& rules, const Schedule& schedule, Random& random) {
  const Matrix penalties = kRepeatPenalty * plan_of(partners, rules.cols());
  Plan start = soften(Table(scores * (schedule.first_sharpness / score_unit(scores)) + penalties), rules);
  const Refined found = refine(
      std::move(start), {{std::make_shared<Structure>("", kernels)}, {std::make_shared<Prior>(Table(penalties))}},
      rules, schedule);
  const Indices rival = rules.best_partners(found.plan.scores);
  return rules.rows() <= kSmallSet ? swap_search(*kernels, rival, rules.polytope().constraints(), &penalties, random)
                                   : rival;
}

/// The log-ratio of misfits that unrelated sets of this size stay below. Swapping finds better rivals than annealing.
double chance_level(Index items, double row_support) {
  const auto m = static_cast<double>(items);
  if (items <= kSmallSet) return 0.085 + 9 / (m - 4);
  return (0.085 + 28 / m) * std::clamp(kBroadSupport / row_support, 1.0, kMostSparseAllowance);
}

double strength_against(const DensePair& kernels, const Indices& partners, const Indices& rival, double rival_fit) {
  const Vector own = kernels.cosines(partners);
  const Vector other = kernels.cosines(rival);
  double own_misfit = 0;
  double rival_misfit = 0;
  for (Index i = 0; i < own.size(); ++i) {
    if (rival[i] == partners[i]) continue;
    own_misfit += std::max(0.0F, 1 - own[i]) + kLeastMisfit;
    rival_misfit += std::max(0.0F, 1 - other[i]) + kLeastMisfit;
  }
  // The constraints leave no other match.
  if (own_misfit == 0) return kOverwhelmingStrength;
  return std::log(rival_misfit / own_misfit) /
         (chance_level(std::ssize(partners), support_of_rows(kernels.a())) + kSmoothAllowance * std::pow(rival_fit, 4));
}

}  // namespace

bool Standing::clear_cut() const { return trusted() && leading >= kClearCutShare; }

bool Standing::promising() const { return strength >= kPromisingStrength; }

bool Standing::flawless() const { return trusted() && leading >= kFlawlessShare; }

Standing against_rival(const std::shared_ptr<DensePair>& kernels, const Indices& partners, const Table& scores,
                       const Rules& rules, Random& random) {
  const std::vector<float> leads = margins(scores, partners);
  Standing standing{.leading = positive_share(leads), .test = Standing::Test::kRival};
  if (rules.rows() < kFewestToVouch) return standing;
  if (rules.rows() >= kFewestToOverwhelm && standing.leading >= kClearCutShare &&
      support_of_rows(kernels->a()) >= kBroadSupport &&
      quantile(leads, 0.5) >= kOverwhelmingLead * score_unit(scores.values)) {
    standing.strength = kOverwhelmingStrength;
    return standing;
  }
  for (const Schedule& search : {kBriefSearch, kThoroughSearch}) {
    const Indices rival = find_rival(kernels, partners, scores.values, rules, search, random);
    standing.rival_fit = kernels->alignment(rival);
    standing.strength = strength_against(*kernels, partners, rival, standing.rival_fit);
    if (standing.strength > kFarAhead || standing.strength < kHopeless) break;
  }
  return standing;
}

Standing against_decoys(const Plan& plan, const Rules& rules, bool self_taught) {
  const auto rows = static_cast<double>(rules.rows());
  const double open = rows - static_cast<double>(rules.constraints().known.size());
  // The more spare items there are to choose from, the more pairs a fitted map can make stand out.
  const double freedom = self_taught ? 1 + std::log(static_cast<double>(rules.cols()) / rows) : 1;
  const double by_chance = freedom * kShareStandingByChance * open + std::sqrt(open) + 0.5;
  return {Contest(plan.scores, rules.final_pairs(plan.scores, plan.partners), rules).standing_out() / by_chance,
          static_cast<double>(plan.leading.size()) / rows};
}

}  // namespace cks
