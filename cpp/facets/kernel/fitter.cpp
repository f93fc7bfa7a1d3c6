#include "facets/kernel/fitter.h"

#include <cmath>

#include "facets/kernel/swap_search.h"
#include "facets/kernel/whitening.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "matching/leaders.h"

namespace cks {
namespace {

/// Factored kernels only have to get a match going. The loop sees them in full.
constexpr Schedule kFactoredSchedule{.rounds = 4, .first_sharpness = 2.5F};
/// A start this well aligned is of near copies, which soft rounds would only blur.
constexpr double kNearCopies = 0.98;
/// A plan with less than this weight on each row's favourite is too blurred to be worth rounding.
constexpr double kLeastSharpStart = 0.3;

constexpr int kMostShakes = 10;
constexpr int kShakesWithoutGain = 3;
constexpr Schedule kShakeSchedule{.rounds = 6, .first_sharpness = 2};
constexpr double kLeastAnchored = 0.35;
constexpr double kMostAnchored = 0.65;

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

/// For each row, the cosine between the centred, unwhitened kernels under a match.
std::vector<float> broad_cosines(const KernelPair& kernels, const Indices& partners) {
  Matrix a = centred_and_balanced(kernels.a);
  Matrix b = centred_and_balanced(submatrix(kernels.b, partners, partners));
  normalise_rows(a);
  normalise_rows(b);
  const Vector cosines = row_sums(a.cwiseProduct(b));
  return {cosines.begin(), cosines.end()};
}

Opening dense_opening(std::string_view view, const std::shared_ptr<DensePair>& kernels, Table scores, Indices partners,
                      const Rules& rules) {
  Opening out{matching_of(std::move(scores), std::move(partners), rules),
              {std::make_shared<Structure>(view, kernels, Structure::Basis::kWholeMatch)}};
  // Anchors need items to spare, and add nothing if every pair is one.
  if (rules.rows() > kSmallSet && out.matching.teacher_count < out.matching.leading.size())
    out.comparisons.push_back(std::make_shared<Structure>(view, kernels));
  return out;
}

}  // namespace

Rescore by_kernels(const WhitenedPair& kernels, const Matrix* guide) {
  return [&kernels, guide](Table weights, float sharpness) {
    Table logits = sharpened(Table(kernels.scores(std::move(weights.values))), sharpness);
    if (guide != nullptr) logits.values += *guide;
    return logits;
  };
}

Opening fit_kernels(std::string_view view, KernelMakers kernels, Matrix start, const Matrix* guide, Schedule schedule,
                    const Rules& rules, Effort effort, const Progress& progress) {
  kernels = {made_positive(std::move(kernels.a)), made_positive(std::move(kernels.b))};
  SoftPlan plan = soft_plan_of(Table(std::move(start)));
  if (needs_factoring(rules)) {
    const std::shared_ptr<WhitenedPair> factored = factored_pair(std::move(kernels));
    plan = anneal(std::move(plan), by_kernels(*factored, guide), rules, kFactoredSchedule.capped(effort.max_rounds),
                  progress);
    return {matching_of(std::move(plan.weights), rules), {std::make_shared<Structure>(view, factored)}};
  }

  KernelPair whole{kernels.a(), kernels.b()};
  Matrix a = whiten(whole.a);
  const Matrix b = whiten(whole.b);
  const auto dense = std::make_shared<DensePair>(std::move(a), b, std::move(whole));
  const bool small = rules.rows() <= kSmallSet;
  const bool sharp = plan.sharpness >= kLeastSharpStart || small;
  const Indices first = sharp ? rules.best_partners(plan.weights) : Indices();
  const double first_alignment = sharp ? dense->alignment(first) : -1;

  schedule = schedule.capped(first_alignment > kNearCopies ? 1 : effort.max_rounds);
  plan = anneal(std::move(plan), by_kernels(*dense, guide), rules, schedule, progress);
  Indices partners = rules.best_partners(plan.logits);
  if (sharp && guide == nullptr && first_alignment > dense->alignment(partners)) partners = first;
  if (Random random(effort.seed); small)
    partners = swap_search(*dense, partners, rules.polytope().constraints(), guide, random);
  Table scores(dense->scores(partners));
  return dense_opening(view, dense, std::move(scores), std::move(partners), rules);
}

Opening shake(const Structure& structure, Indices partners, const Rules& rules, Effort effort,
              const Progress& progress) {
  const auto dense = std::dynamic_pointer_cast<DensePair>(structure.kernels());
  Random random(effort.seed);
  Table scores(dense->scores(partners));
  double best = dense->alignment(partners);
  int last_gain = -1;
  for (int shake = 0; shake < kMostShakes && shake - last_gain <= kShakesWithoutGain; ++shake) {
    // Two groups that have swapped partners each look sure up close, but not in the broad structure.
    const std::vector<float> sureness =
        shake % 2 == 0 ? broad_cosines(dense->kernels(), partners) : margins(scores, partners);
    const double share = std::lerp(kLeastAnchored, kMostAnchored, random.uniform());
    const auto [a, b] = dense->on_anchors(surest_pairs(sureness, partners, rules.constraints(), share));
    Table start = sharpened(Table(product(a, b.transpose(), Precision::kRough)), kShakeSchedule.first_sharpness);
    SoftPlan fresh =
        anneal(soften(std::move(start), rules), by_kernels(*dense), rules, kShakeSchedule.capped(effort.max_rounds));
    const Indices found = rules.best_partners(fresh.logits);
    if (const double alignment = dense->alignment(found); alignment > best) {
      best = alignment;
      partners = found;
      scores = std::move(fresh.logits);
      last_gain = shake;
    }
    progress.report(static_cast<double>(shake + 1) / kMostShakes);
  }
  return last_gain < 0 ? Opening()
                       : dense_opening(structure.view(), dense, std::move(scores), std::move(partners), rules);
}

}  // namespace cks
