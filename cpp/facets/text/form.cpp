#include "facets/text/form.h"

#include <cmath>

#include "facets/closeness.h"
#include "facets/shared_space.h"
#include "facets/text/grams.h"
#include "facets/text/tf_idf.h"

namespace cks {
namespace {

/// On a log scale, translations keep their relative length to about this over the root of that length, within bounds.
constexpr float kLengthStray = 2.5F;
constexpr std::array kLengthTolerances{0.05, 0.4};
constexpr float kPunctuationPrior = 0.2F;
/// A long text mostly opens with its title, which would be lost among the rest.
constexpr Index kOpeningLength = 48;
constexpr float kOpeningPrior = 0.5F;
constexpr float kLengthPrior = 0.2F;

bool are_long(const Lists& letters) { return std::ssize(letters.values) > 3 * kOpeningLength * letters.size(); }

Lists openings_of(const Lists& letters) {
  Lists openings;
  for (int text = 0; text < letters.size(); ++text) {
    std::ranges::copy(letters[text].first(std::min(std::ssize(letters[text]), kOpeningLength)),
                      std::back_inserter(openings.values));
    openings.close();
  }
  return bare_words(openings);
}

VectorD log_lengths_of(const Texts& texts) {
  return Eigen::Map<const Eigen::VectorXi>(texts.lengths.data(), std::ssize(texts.lengths))
      .cast<double>()
      .array()
      .log1p();
}

}  // namespace

SparseSpace shared_runs(const Lists& a, const Lists& b, int shortest, int longest) {
  GramCounter counter(shortest, longest);
  const Sparse a_counts = counter.count(a);
  const Sparse b_counts = counter.count(b);
  const std::vector<float> weights =
      shared_weights(column_counts(a_counts), column_counts(b_counts), a.size(), b.size());
  return {weigh_terms(a_counts, weights, true), weigh_terms(b_counts, weights, true)};
}

Comparisons shared_form(const Texts& a, const Texts& b) {
  const VectorD x = log_lengths_of(a);
  const VectorD y = log_lengths_of(b);
  const double tolerance =
      std::clamp(kLengthStray * std::exp(-(x.mean() + y.mean()) / 4), kLengthTolerances[0], kLengthTolerances[1]);
  SparseSpace punctuation = shared_runs(punctuation_of(a.letters), punctuation_of(b.letters), 2, 3);
  Comparisons out{
      std::make_shared<CloseValues>(Label{"length"}, Line{x, y, y.mean() - x.mean(), tolerance}, kLengthPrior),
      std::make_shared<FixedCosines>("punctuation", std::move(punctuation), kPunctuationPrior)};
  if (are_long(a.letters) && are_long(b.letters))
    out.push_back(std::make_shared<FixedCosines>(
        "opening words", shared_runs(openings_of(a.letters), openings_of(b.letters), 3, 3), kOpeningPrior));
  return out;
}

}  // namespace cks
