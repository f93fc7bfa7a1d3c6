#include "facets/graph/degree_start.h"

#include "facets/graph/neighbours.h"
#include "matching/anneal.h"

namespace cks {
namespace {

/// A node's score comes from a few neighbours, so it has a heavy tail and needs only a gentle sharpness.
constexpr Schedule kGraphSchedule{
    .rounds = 30, .first_sharpness = 0.3F, .last_sharpness = 1.5F, .settled_changes = 0.01};
/// A shortlist holds only the best candidates, whose spread is far wider than that of all pairs.
constexpr Schedule kListedGraphSchedule{
    .rounds = 30, .first_sharpness = 2, .last_sharpness = 4, .settled_changes = 0.01};
/// Up to this many pairs of nodes, all are weighed.
constexpr double kMostNodePairs = 3e5;
constexpr int kCandidatesKept = 6;

}  // namespace

Matching degree_start(const GraphFacet& a, const GraphFacet& b, const Job& job, const Progress& progress) {
  const Rules& rules = job.rules;
  const bool complete = rules.pair_count() <= kMostNodePairs;
  const Wanted all{all_indices(a.size()), all_indices(b.size())};
  Signatures degrees(a, b);
  Neighbours edges(a, b);
  const Pairs alike = complete ? Pairs() : degrees.propose(all);
  const auto listing = [&](Pairs pairs) {
    append(pairs, alike);
    return complete ? Shortlist(a.size(), b.size()) : rules.shortlist(std::move(pairs));
  };
  const Rescore rescore = [&](const Table& weights, float sharpness) {
    edges.carry(weights);
    Pairs proposed = complete ? Pairs() : edges.propose(all);
    if (!complete) append(proposed, highest_pairs(weights, kCandidatesKept));
    const Shortlist pairs = listing(std::move(proposed));
    Table logits = sharpened(std::move(edges.score(pairs).front()), sharpness);
    logits.values += degrees.score(pairs).front().values;
    return logits;
  };
  Schedule schedule = complete ? kGraphSchedule : kListedGraphSchedule;
  if (job.effort.max_rounds < kMostRounds) schedule = schedule.capped(job.effort.max_rounds);
  SoftPlan plan =
      anneal(soften(std::move(degrees.score(listing({})).front()), rules), rescore, rules, schedule, progress);
  return matching_of(matching_of(std::move(plan.weights), rules).leading, rules);
}

}  // namespace cks
