#include "methods/auto.h"

#include "facets/given.h"
#include "facets/set/offer.h"
#include "linalg/passes.h"
#include "matching/leaders.h"
#include "matching/partners.h"
#include "methods/methods.h"
#include "methods/rating.h"
#include "model/reasons.h"

namespace cks {
namespace {

/// In `soft`, the typical pair of a real match outweighs its runner-up by this many e-folds.
constexpr float kTypicalLogLead = 7;
/// Per standard deviation of the odds: the sharpness of an unreliable match, and the most for a reliable one.
constexpr float kDoubtfulSharpness = 1.5F;
constexpr float kMostSharpness = 200;

Effort effort_of(const MatchOptions& options) { return {options.iterations_or(kMostRounds), options.seed}; }

/// The match with the most right pairs to be expected. The odds decide among the pairs that have no chance.
Pairs likeliest_pairs(const Matching& matching, const Rules& rules) {
  constexpr float kTieWeight = 1e-3F;
  constexpr int kReach = 200;
  Table merits = matching.chances;
  if (!merits.empty()) merits.values += kTieWeight / score_unit(matching.odds.values) * matching.odds.values;
  const bool shared = rules.pairing() != Pairing::kOneToOne;
  return rules.final_pairs(merits, shared ? Indices() : rules.best_partners(merits, kReach));
}

Table logits_of(Table odds, const Indices& partners, bool reliable) {
  if (odds.empty()) return odds;
  const float unit = score_unit(odds.values);
  std::vector<float> leads = margins(odds, partners);
  std::erase_if(leads, [](float lead) { return lead <= 0; });
  const float sharp = std::min(kTypicalLogLead * unit / std::max(quantile(leads, 0.5), 1e-6F * unit), kMostSharpness);
  scale(odds.values, (reliable ? sharp : kDoubtfulSharpness) / unit);
  return odds;
}

}  // namespace

Offer offer_for(const ItemSet& a, const ItemSet& b, const Problem& problem, const Rules& rules,
                const MatchOptions& options) {
  Offer offer = offer_for(a, b, {rules, effort_of(options), options.visible_hints, problem.swapped});
  if (options.given_hints && !options.given_hints->empty())
    offer.visible.push_back(std::make_shared<GivenScores>("your hints", problem.restricted(*options.given_hints)));
  if (options.glossary)
    append(offer.visible, glossary_comparison(*options.glossary, problem.a.items, problem.b.items, problem.swapped));
  return offer;
}

MatchResult match_auto(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  const Participants a(problem.a);
  const Participants b(problem.b);
  const Rules rules(problem.a.size(), problem.b.size(), problem.constraints, problem.pairing);
  if (options.visible_hints) progress.announce("hints");
  std::optional<Attempt> found = search(offer_for(*a, *b, problem, rules, options), PartnerDecoder(rules),
                                        effort_of(options), progress.part(0.02, 0.93), rules.constraints().known);

  progress.part(0.93, 1).announce("confidence");
  const Reasoning reasoning(found->refined.model, found->refined.matching.chances);
  MatchResult result{.pairs = likeliest_pairs(found->refined.matching, rules),
                     .converged = found->refined.settled,
                     .hints_used = reasoning.used_hints(),
                     .iterations = found->refined.rounds,
                     .evidence = reasoning.evidence()};
  rate(result, *found, *a, *b, rules, !result.hints_used);
  result.overlap = std::reduce(result.confidence.begin(), result.confidence.end(), 0.0);

  progress.part(0.96, 1).announce("reporting");
  Table logits = logits_of(std::move(found->refined.matching.odds), found->refined.matching.partners, result.reliable);
  found.reset();
  result.weights = present(std::move(logits), result.pairs, rules, options.soft);
  return result;
}

}  // namespace cks
