#include "methods/second_opinion.h"

#include "facets/kernel/fitter.h"
#include "linalg/arrange.h"
#include "matching/partners.h"
#include "methods/rating.h"
#include "model/confidence.h"

namespace cks {
namespace {

/// A method's own match is unreliable unless at least this share of it is likely to be right.
constexpr double kLeastRightShare = 0.25;

}  // namespace

void complete_result(MatchResult& result, const Indices& partners, Matrix soft, const KernelPair& kernels,
                     const Problem& problem, const MatchOptions& options, const Progress& progress) {
  result.pairs = pairs_of(partners);
  result.weights = cut_to_likeliest(std::move(soft), result.pairs, options.soft);
  result.evidence = {{{options.method == "length" ? "length" : "structure: similarities"}, 1}};

  const Rules rules(problem.a.size(), problem.b.size(), problem.constraints);
  const Start from_own{0, [&](const Progress& part) {
                         return fit_kernels("", {[&] { return kernels.a; }, [&] { return kernels.b; }},
                                            plan_of(partners, rules.cols()), nullptr, {.rounds = kMostRounds}, rules,
                                            {}, part);
                       }};
  const Attempt opinion = search({.starts = {from_own}}, PartnerDecoder(rules), {}, progress);
  rate(result, opinion, *Participants(problem.a), *Participants(problem.b), rules, true);
  const double expected = std::reduce(result.confidence.begin(), result.confidence.end(), 0.0);
  if (expected >= kLeastRightShare * opinion.right) return;
  result.reliable = false;
  for (float& confidence : result.confidence)
    confidence = confidence < 1 ? std::min(confidence, kMostUnreliableTrust) : 1;
}

}  // namespace cks
