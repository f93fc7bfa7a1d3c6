#include <algorithm>

#include "confidence/confidence.h"
#include "confidence/pair_odds.h"
#include "hints/blend.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"
#include "methods/methods.h"
#include "refinement/search.h"
#include "solvers/soft_plan.h"

namespace cks {
namespace {

/// In `soft`, the typical pair of a real match outweighs its runner-up by this many e-folds.
constexpr float kTypicalLogLead = 7;
/// Per standard deviation of the scores: the sharpness of a match that is not trusted, and the most for one that is.
constexpr float kDoubtfulSharpness = 1.5F;
constexpr float kMostSharpness = 200;

std::optional<Hints> gather_hints(const Problem& problem, const MatchOptions& options, const Constraints& constraints) {
  std::optional<Matrix> scores;
  if (options.given_hints) {
    scores = problem.restricted(*options.given_hints);
  } else if (options.visible_hints) {
    scores = visible_resemblance(*problem.a.set, *problem.b.set);
    if (scores) scores = submatrix(*scores, problem.a.items, problem.b.items);
  }
  if (!scores) return std::nullopt;
  Hints hints(std::move(*scores), options.given_hints.has_value(), constraints);
  if (hints.scores.isZero(0)) return std::nullopt;
  return hints;
}

Belief structural_belief(Search& search, const Constraints& constraints, const Progress& progress) {
  Anchored anchored = search.settle(progress);
  const Candidate& best = search.best();
  std::vector<float> log_odds = pair_log_odds(anchored, best.partners, constraints);
  return {best.partners, std::move(anchored.scores), std::move(log_odds), best.verdict.trust()};
}

Matrix logits_of(Belief& belief) {
  const float unit = score_unit(belief.scores);
  const float lead = std::max(quantile(margins(belief.scores, belief.partners), 0.5) / unit, 1e-6F);
  const float sharp = std::clamp(kTypicalLogLead / lead, 0.0F, kMostSharpness);
  scale(belief.scores, (belief.trusted() ? sharp : kDoubtfulSharpness) / unit);
  return std::move(belief.scores);
}

}  // namespace

MatchResult match_auto(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  const Polytope polytope(problem.a.size(), problem.b.size(), problem.constraints);
  const Constraints& constraints = polytope.constraints();
  if (options.visible_hints) progress.announce("hints");
  const std::optional<Hints> hints = gather_hints(problem, options, constraints);

  MatchResult result;
  Belief belief;
  std::optional<Matrix> logits;
  {
    Search search(problem, polytope, options);
    search.try_starts(hints ? &*hints : nullptr, progress.part(0.02, 0.75));
    search.shake(progress.stage("refining", 0.75, 0.8));
    search.learn_view_weights(progress.stage("refining", 0.8, 0.88));
    if (!hints || !(hints->decisive || hints->given))
      logits = search.cluster_logits(progress.stage("refining", 0.88, 0.9));
    belief = structural_belief(search, constraints, progress.stage("confidence", 0.9, 0.97));
    result.converged = search.best().converged;
    result.iterations = search.best().rounds;
    result.hints_used = search.best().led_by_hints;
  }
  if (logits) {
    belief.partners = constraints.best_partners(*logits);
    std::ranges::fill(belief.log_odds, -std::log(static_cast<float>(polytope.cols())));
  } else {
    if (hints && blend_hints(belief, *hints, constraints)) result.hints_used = true;
    logits = logits_of(belief);
  }

  result.soft = soft_plan(std::move(*logits), constraints);
  result.confidence = confidence_from_odds(belief.log_odds, belief.trust, polytope.cols(), constraints);
  result.reliable = belief.trusted();
  result.partners = std::move(belief.partners);
  return result;
}

}  // namespace cks
