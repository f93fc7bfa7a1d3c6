#include "refinement/fitter.h"

#include <algorithm>
#include <cmath>

#include "evidence/given.h"
#include "evidence/structure.h"
#include "geometry/whitening.h"
#include "linalg/arrange.h"
#include "linalg/product.h"
#include "plan/decoys.h"
#include "refinement/clusters.h"
#include "refinement/swap_search.h"
#include "support/stages.h"

namespace cks {
namespace {

/// Factored kernels only have to get a match going. The firm rounds see them in full.
constexpr Schedule kFactoredSchedule{.soft_rounds = 4, .first_sharpness = 2.5F, .firm_rounds = kMostRounds};
constexpr Schedule kBriefSchedule{
    .soft_rounds = 10, .first_sharpness = 3, .settled_changes = 0.08, .settled_weight = 0};
/// A start this well aligned is of near copies, which soft rounds would only blur.
constexpr double kNearCopies = 0.98;
/// A plan with less than this weight on each row's favourite is too blurred to be worth rounding.
constexpr double kLeastSharpStart = 0.3;

constexpr int kMostShakes = 10;
constexpr int kShakesWithoutGain = 3;
constexpr Schedule kShakeSchedule{.soft_rounds = 6, .first_sharpness = 2};
constexpr double kLeastAnchored = 0.35;
constexpr double kMostAnchored = 0.65;
/// The rival is not shaken, so a shaken match of unrelated sets beats it by more than others do.
constexpr double kShakenWorth = 0.45;

std::function<Matrix()> made_positive(std::function<Matrix()> make) {
  return [make = std::move(make)] {
    Matrix kernel = make();
    make_positive(kernel);
    return kernel;
  };
}

/// The known pairs, and the surest share of all.
Pairs surest_pairs(std::vector<float> sureness, const Indices& partners, const Constraints& constraints, double share) {
  for (const Pair& pair : constraints.known) sureness[pair.row] = std::numeric_limits<float>::max();
  const float least = quantile(sureness, 1 - share);
  Pairs pairs = pairs_of(partners);
  std::erase_if(pairs, [&](Pair pair) { return sureness[pair.row] < least; });
  return pairs;
}

}  // namespace

Source Fit::source() const { return {std::make_shared<Structure>(view, kernels)}; }

Sources Fit::sources_to_settle() const {
  if (!dense()) return {source()};
  const Source whole{std::make_shared<Structure>(view, kernels, Structure::Basis::kWholeMatch)};
  // Anchors need a match that is mostly right, and items to spare.
  if (!standing.promising() || standing.flawless() || std::ssize(plan.partners) <= kSmallSet) return {whole};
  return stage_is_on("whole match") ? Sources{source(), whole} : Sources{source()};
}

Fit Fitter::fit(KernelMakers kernels, Matrix start, const Matrix* guide, Pace pace, const Progress& progress) {
  kernels = {made_positive(std::move(kernels.a)), made_positive(std::move(kernels.b))};
  Plan plan = soft_plan_of(Table(std::move(start)));
  Fit out{.guided = guide != nullptr};
  if (factors_kernels()) {
    out.kernels = factored_pair(std::move(kernels));
    Refined refined =
        refine(std::move(plan), {out.source()}, rules_, kFactoredSchedule.capped(max_rounds_), progress.part(0.1, 1));
    out.plan = std::move(refined.plan);
    out.rounds = refined.rounds;
    out.settled = refined.settled;
    out.standing = against_decoys(out.plan, rules_);
    return out;
  }
  KernelPair whole{kernels.a(), kernels.b()};
  Matrix a = whiten(whole.a);
  const Matrix b = whiten(whole.b);
  const auto dense = std::make_shared<DensePair>(std::move(a), b, std::move(whole));
  out.kernels = dense;

  const bool small = rules_.rows() <= kSmallSet;
  const bool sharp = plan.sharpness >= kLeastSharpStart || small;
  const Indices first = sharp ? rules_.best_partners(plan.weights) : Indices();
  const double first_alignment = sharp ? dense->alignment(first) : -1;
  Sources sources{out.source()};
  if (guide != nullptr) sources.push_back({std::make_shared<Prior>(Table(*guide))});
  Schedule schedule = pace == Pace::kBrief ? kBriefSchedule : Schedule{.soft_rounds = max_rounds_};
  if (first_alignment > kNearCopies) schedule.soft_rounds = 1;
  Refined refined = refine(std::move(plan), sources, rules_, schedule.capped(max_rounds_), progress.part(0.1, 0.8));
  out.settled = refined.settled || first_alignment > kNearCopies;
  out.rounds = refined.rounds;

  Indices partners = rules_.best_partners(refined.plan.scores);
  if (sharp && guide == nullptr && first_alignment > dense->alignment(partners)) partners = first;
  if (small && stage_is_on("swap search"))
    partners = swap_search(*dense, partners, rules_.polytope().constraints(), guide, random_);
  Table scores(dense->scores(partners));
  out.standing = against_rival(dense, partners, scores, rules_, random_);
  out.plan = firm_start(std::move(scores), std::move(partners), rules_);
  return out;
}

void Fitter::shake(Fit& fit, const Progress& progress) {
  const std::shared_ptr<DensePair> dense = fit.dense();
  Indices partners = fit.plan.partners;
  Table scores(dense->scores(partners));
  double best = dense->alignment(partners);
  int last_gain = -1;
  for (int shake = 0; shake < kMostShakes && shake - last_gain <= kShakesWithoutGain; ++shake) {
    // Two groups that have swapped partners each look sure up close, but not in the broad structure.
    const std::vector<float> sureness =
        shake % 2 == 0 ? broad_cosines(dense->kernels(), partners) : margins(scores, partners);
    const double share = std::lerp(kLeastAnchored, kMostAnchored, random_.uniform());
    const auto [a, b] = dense->on_anchors(surest_pairs(sureness, partners, rules_.constraints(), share));
    Refined fresh = refine(soft_start(product(a, b.transpose(), Precision::kRough), kShakeSchedule, rules_),
                           {fit.source()}, rules_, kShakeSchedule.capped(max_rounds_));
    const Indices found = rules_.best_partners(fresh.plan.scores);
    if (const double alignment = dense->alignment(found); alignment > best) {
      best = alignment;
      partners = found;
      scores = std::move(fresh.plan.scores);
      last_gain = shake;
    }
    progress.report(static_cast<double>(shake + 1) / kMostShakes);
  }
  if (last_gain < 0) return;
  const Standing standing = against_rival(dense, partners, scores, rules_, random_);
  fit.standing.strength = std::max(fit.standing.strength, kShakenWorth * standing.strength);
  fit.standing.leading = standing.leading;
  fit.plan = firm_start(std::move(scores), std::move(partners), rules_);
}

}  // namespace cks
