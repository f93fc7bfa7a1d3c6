#include "facets/text/glossary.h"

#include "facets/text/learned_terms.h"

namespace cks {
namespace {

/// A few items cannot teach the weights. A glossary's prior rises with the terms that an item holds, to this at most.
constexpr float kMostGlossaryPrior = 2;
constexpr float kTermsForHalfPrior = 3;

/// Scores as learned terms do, by links that never change.
class FixedTerms : public LearnedTerms {
 public:
  FixedTerms(Sparse a, Sparse b, const std::vector<Link>& links, float prior)
      : LearnedTerms(std::move(a), std::move(b), links), prior_(prior) {}

  [[nodiscard]] std::vector<float> priors() const override { return {prior_}; }

  [[nodiscard]] Label label() const override { return {"your glossary"}; }
  [[nodiscard]] bool is_hint() const override { return true; }
  [[nodiscard]] bool learns() const override { return false; }
  void learn(const Matching& /*matching*/) override {}

 private:
  float prior_;
};

}  // namespace

Comparisons glossary_comparison(const GivenTerms& given, const Indices& rows, const Indices& cols, bool swapped) {
  const Sparse a = select_rows(swapped ? given.b : given.a, rows);
  const Sparse b = select_rows(swapped ? given.a : given.b, cols);
  const Indices in_a = column_counts(a);
  const Indices in_b = column_counts(b);
  std::vector<Link> links;
  for (Link link : given.links) {
    if (swapped) std::swap(link.terms.row, link.terms.col);
    if (in_a[link.terms.row] > 0 && in_b[link.terms.col] > 0) links.push_back(link);
  }
  if (links.empty()) return {};
  const float held = static_cast<float>(a.nonZeros() + b.nonZeros()) / static_cast<float>(a.rows() + b.rows());
  return {std::make_shared<FixedTerms>(a, b, links, kMostGlossaryPrior * held / (held + kTermsForHalfPrior))};
}

}  // namespace cks
