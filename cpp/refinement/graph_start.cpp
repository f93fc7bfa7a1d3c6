#include <cmath>

#include "evidence/neighbours.h"
#include "plan/decoys.h"
#include "refinement/landmarks.h"
#include "refinement/weigh.h"

namespace cks {
namespace {

/// A node's score comes from a few neighbours, so it has a heavy tail and needs only a gentle sharpness.
constexpr Schedule kGraphSchedule{
    .soft_rounds = 30, .first_sharpness = 0.3F, .last_sharpness = 1.5F, .settled_changes = 0.01};
/// A shortlist holds only the best candidates, whose spread is far wider than that of all pairs.
constexpr Schedule kListedGraphSchedule{
    .soft_rounds = 30, .first_sharpness = 2.0F, .last_sharpness = 4.0F, .settled_changes = 0.01};
/// In log-weight, for labels that are the same.
constexpr float kLabelPrior = 3;
/// Per e-fold of the number of matches. It is 1 for random graphs, and a little more for those with many triangles.
constexpr double kChanceSurprise = 1.3;
/// Up to this many pairs of nodes, all are weighed.
constexpr double kMostNodePairs = 3e5;

}  // namespace

Pairs degree_start(const GraphSet& a, const GraphSet& b, const Sources& labels, const Rules& rules, Effort effort,
                   const Progress& progress) {
  Sources sources{{std::make_shared<Signatures>(a, b)}};
  for (const Source& source : labels) sources.push_back({source.evidence, kLabelPrior * source.prior});
  const bool complete = rules.pair_count() <= kMostNodePairs;
  Pairs proposed;
  for (const Source& source : complete ? Sources() : sources)
    std::ranges::copy(source.evidence->propose({}), std::back_inserter(proposed));
  Plan start = soften(
      weigh_softly(sources, complete ? Shortlist(rules.rows(), rules.cols()) : rules.shortlist(proposed), 0), rules);
  sources.push_back({std::make_shared<Neighbours>(a, b)});
  Schedule schedule = complete ? kGraphSchedule : kListedGraphSchedule;
  if (effort.max_rounds < kMostRounds) schedule = schedule.capped(effort.max_rounds);
  Plan plan = refine(std::move(start), sources, rules, schedule, progress).plan;
  return leading_first(std::move(plan.weights), rules);
}

Standing against_chance_edges(const GraphSet& a, const GraphSet& b, const Plan& plan, const Rules& rules) {
  // Among all the matches there are, some keep this many e-folds' worth of edges by chance.
  const double matches = std::lgamma(rules.cols() + 1) - std::lgamma(rules.cols() - rules.rows() + 1);
  const Neighbours edges(a, b);
  return {edges.surprise(plan.partners) / (matches + 1) / kChanceSurprise,
          static_cast<double>(plan.leading.size()) / static_cast<double>(rules.rows()), Standing::Test::kEdges};
}

}  // namespace cks
