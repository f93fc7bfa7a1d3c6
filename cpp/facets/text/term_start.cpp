#include <algorithm>
#include <cmath>

#include "facets/kernel/fitter.h"
#include "facets/kernel/structure.h"
#include "facets/kernel/whitening.h"
#include "facets/text/learned_terms.h"
#include "facets/text/starts.h"
#include "facets/text/term_landmarks.h"
#include "linalg/passes.h"
#include "solvers/convex_start.h"

namespace cks {
namespace {

/// Fewer terms share too little structure between distant languages.
constexpr int kLandmarkTerms = 900;
/// For each unit by which two terms' traits differ, in log-weight.
const Eigen::Array3f kTraitWeights(1, 0.5F, 0.5F);
/// Co-occurrence is noisy, so it is whitened more gently than a kernel of items: by this much more of its diagonal.
constexpr float kExtraRidge = 0.75F;
constexpr StartSize kTermStart{64, 6};
/// A term has several translations, and a sharper plan would settle on wrong ones.
constexpr Schedule kTermSchedule{.rounds = 14, .first_sharpness = 1, .last_sharpness = 2.5F};
constexpr double kLinkedShare = 0.5;

Matrix gently_whitened(Matrix kernel) {
  make_positive(kernel);
  kernel.diagonal().array() += kExtraRidge * kernel.diagonal().mean();
  return whiten(std::move(kernel));
}

Pairs sort_terms(const TermLandmarks& a, const TermLandmarks& b, Effort effort, const Progress& progress) {
  const Rules rules(a.kernel.rows(), b.kernel.rows());
  const Table alike = tabulate({rules.rows(), rules.cols()}, [&](int s, int t) {
    return -((a.traits.row(s) - b.traits.row(t)).array().abs() * kTraitWeights.transpose()).sum();
  });
  const Matrix convex =
      convex_start(a.kernel.cwiseMax(0), b.kernel.cwiseMax(0), rules.polytope(), kTermStart, progress.part(0, 0.3));
  // The convex plan is mostly zeros, which must not rule a pair out.
  Table start(Matrix(alike.values.array() + (convex.array() * static_cast<float>(rules.cols())).log1p()));
  const DensePair kernels(gently_whitened(a.kernel), gently_whitened(b.kernel));
  const SoftPlan plan = anneal(soften(std::move(start), rules), by_kernels(kernels, &alike.values), rules,
                               kTermSchedule.capped(effort.max_rounds), progress.part(0.3, 1));
  return matching_of(plan.logits, rules).leading;
}

}  // namespace

double term_start_cost(const Sparse& a, const Sparse& b) {
  const double share = static_cast<double>(std::min<Index>({a.cols(), b.cols(), kLandmarkTerms})) / kLandmarkTerms;
  return 1.3 * share * share;
}

Pairs term_start(const Sparse& a, const Sparse& b, Effort effort, const Progress& progress) {
  TermLandmarks first(a, kLandmarkTerms);
  TermLandmarks second(b, std::ssize(first.terms));
  if (second.terms.size() < first.terms.size()) first = TermLandmarks(a, std::ssize(second.terms));
  if (std::ssize(first.terms) <= kSmallSet) return {};
  Pairs sorted = sort_terms(first, second, effort, progress.part(0, 0.8));
  sorted.resize(
      std::min<std::size_t>(sorted.size(), std::lround(kLinkedShare * static_cast<double>(first.terms.size()))));
  std::vector<Link> links;
  for (const auto& [s, t] : sorted) links.push_back({{first.terms[s], second.terms[t]}, 1});

  const Rules rules(a.rows(), b.rows());
  LearnedTerms linked(a, b, links);
  const Shortlist pairs = rules.shortlist(linked.propose({all_indices(a.rows()), all_indices(b.rows())}));
  const Matching first_match = matching_of(std::move(linked.score(pairs).front()), rules);
  return {first_match.teachers().begin(), first_match.teachers().end()};
}

}  // namespace cks
