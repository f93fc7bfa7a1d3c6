#include <algorithm>

#include "confidence/confidence.h"
#include "evidence/given.h"
#include "linalg/passes.h"
#include "methods/methods.h"
#include "plan/decoys.h"
#include "refinement/search.h"

namespace cks {
namespace {

/// In `soft`, the typical pair of a real match outweighs its runner-up by this many e-folds.
constexpr float kTypicalLogLead = 7;
/// Per standard deviation of the scores: the sharpness of a match that is not trusted, and the most for one that is.
constexpr float kDoubtfulSharpness = 1.5F;
constexpr float kMostSharpness = 200;
/// A source with less than this share of the weight did not shape the result.
constexpr float kLeastReportedShare = 0.02F;

Hints hints_of(const Problem& problem, const MatchOptions& options) {
  Hints hints{.visible = options.visible_hints, .swapped = problem.swapped};
  if (options.given_hints)
    hints.given = {std::make_shared<GivenScores>("your hints", problem.restricted(*options.given_hints))};
  if (options.glossary)
    hints.glossary = glossary_evidence(*options.glossary, problem.a.items, problem.b.items, problem.swapped);
  return hints;
}

Table logits_of(Table scores, const Indices& partners, bool trusted) {
  if (scores.empty()) return scores;
  const float unit = score_unit(scores.values);
  std::vector<float> leads = margins(scores, partners);
  std::erase_if(leads, [](float lead) { return lead <= 0; });
  const float sharp = std::min(kTypicalLogLead * unit / std::max(quantile(leads, 0.5), 1e-6F * unit), kMostSharpness);
  scale(scores.values, (trusted ? sharp : kDoubtfulSharpness) / unit);
  return scores;
}

void report_evidence(MatchResult& result, const Solution& solution) {
  float total = 0;
  for (const Source& source : solution.refined.sources) total += source.weight;
  result.hints_used = solution.guided;
  for (const auto& [evidence, prior, weight] : solution.refined.sources) {
    if (weight <= kLeastReportedShare * total) continue;
    const auto twin = std::ranges::find(result.evidence, evidence->name(), &Weighed::name);
    (twin == result.evidence.end() ? result.evidence.emplace_back(evidence->name(), 0) : *twin).weight +=
        weight / total;
    result.hints_used = result.hints_used || evidence->is_hint();
  }
  std::ranges::sort(result.evidence, std::greater(), &Weighed::weight);
}

}  // namespace

MatchResult match_auto(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  const Participants a(problem.a);
  const Participants b(problem.b);
  const Rules rules(problem.a.size(), problem.b.size(), problem.constraints, problem.pairing);
  if (options.visible_hints) progress.announce("hints");
  const Effort effort{options.iterations_or(kMostRounds), options.seed};
  Solution solution = search(*a, *b, hints_of(problem, options), rules, effort, progress.part(0.02, 0.93));

  progress.part(0.93, 1).announce("confidence");
  Table& scores = solution.refined.plan.scores;
  const bool by_clusters = !solution.cluster_logits.empty();
  const Indices partners = by_clusters ? rules.best_partners(solution.cluster_logits) : solution.refined.plan.partners;
  MatchResult result{.pairs = rules.final_pairs(scores, partners),
                     .converged = solution.refined.settled,
                     .iterations = solution.refined.rounds};
  Assessment assessment = assess(*a, *b, result.pairs, solution, rules);
  result.confidence = std::move(assessment.confidence);
  result.reliable = assessment.reliable;
  result.symmetric = assessment.symmetric;
  result.observed = std::move(assessment.observed);
  result.overlap = std::reduce(result.confidence.begin(), result.confidence.end(), 0.0);
  progress.part(0.96, 1).announce("reporting");
  Table logits =
      by_clusters ? std::move(solution.cluster_logits) : logits_of(std::move(scores), partners, result.reliable);
  report_evidence(result, solution);
  solution = {};
  result.weights = present(std::move(logits), result.pairs, rules, options.soft);
  return result;
}

}  // namespace cks
