#include "methods/explain.h"

#include "matching/partners.h"
#include "methods/auto.h"
#include "model/reasons.h"
#include "model/search.h"

namespace cks {

Explanations explain(const ItemSet& a, const ItemSet& b, const Pairs& sure, const Pairs& asked,
                     const MatchOptions& options, const Progress& progress) {
  if (asked.empty()) return {};
  const Problem problem(a, b, options);
  const Rules rules(problem.a.size(), problem.b.size(), {}, problem.pairing);
  Offer offer = offer_for(*problem.a.set, *problem.b.set, problem, rules, options);
  offer.starts.clear();
  const Pairs pairs = problem.renumbered(asked);
  const Attempt found = search(std::move(offer), PartnerDecoder(rules, pairs), {.seed = options.seed}, progress,
                               problem.renumbered(sure));

  const Reasoning reasoning(found.refined.model, found.refined.matching.chances);
  Explanations out{reasoning.labels(), Matrix(pairs.size(), reasoning.labels().size())};
  out.agreement = out.terms;
  for (Index k = 0; k < std::ssize(pairs); ++k) {
    out.terms.row(k) = reasoning.terms(pairs[k]);
    out.agreement.row(k) = reasoning.agreement(pairs[k]);
  }
  return out;
}

}  // namespace cks
