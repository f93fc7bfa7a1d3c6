#include "methods/second_opinion.h"

#include "confidence/confidence.h"
#include "linalg/arrange.h"
#include "plan/decoys.h"

namespace cks {

void complete_result(MatchResult& result, const Indices& partners, Matrix soft, const KernelPair& kernels,
                     const Problem& problem, const MatchOptions& options, const Progress& progress) {
  result.pairs = pairs_of(partners);
  result.weights = cut_to_likeliest(std::move(soft), result.pairs, options.soft);
  result.evidence = {{options.method == "length" ? "length" : "structure: similarities", 1}};

  const Rules rules(problem.a.size(), problem.b.size(), problem.constraints);
  Fit fit = Fitter(rules, {}).fit({[&] { return kernels.a; }, [&] { return kernels.b; }},
                                  plan_of(partners, rules.cols()), nullptr, Pace::kThorough, progress.part(0, 0.7));
  const Schedule schedule{.firm_rounds = fit.standing.promising() ? kMostRounds : 1};
  const Solution solution{refine(fit.plan, fit.sources_to_settle(), rules, schedule, progress.part(0.7, 1)),
                          fit.standing};
  const Plan& opinion = solution.refined.plan;
  Assessment assessment =
      assess(*Participants(problem.a), *Participants(problem.b), pairs_of(opinion.partners), solution, rules);
  result.symmetric = assessment.symmetric;
  result.confidence = std::move(assessment.confidence);
  for (int i = 0; i < rules.rows(); ++i) {
    // A pair that the opinion does not share is right only if the opinion's is wrong, and is then one of several.
    constexpr float kShareOfDoubt = 0.1F;
    float& chance = result.confidence[i];
    if (partners[i] != opinion.partners[i]) chance = std::min(chance, kShareOfDoubt * (1 - chance));
  }
  result.reliable = assessment.reliable && expects_enough(result.confidence);
}

}  // namespace cks
