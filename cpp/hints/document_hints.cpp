#include <algorithm>
#include <cmath>

#include "hints/hints.h"
#include "kernels/tf_idf.h"
#include "linalg/parallel.h"

namespace cks {
namespace {

/// Names and borrowed words often keep their first letters in translation.
constexpr TermRule kSharedTerms{.stem_length = 4};
/// Translations keep their relative length to about this, on a log scale.
constexpr float kLengthTolerance = 0.05F;
constexpr float kLengthWeight = 0.4F;

Matrix shared_term_cosines(const DocumentSet& a, const DocumentSet& b) {
  TermDictionary dictionary(kSharedTerms);
  TermTable a_counts = count_terms(a, dictionary);
  const TermTable b_counts = count_terms(b, dictionary);
  a_counts.columns = b_counts.columns;
  const Indices in_a = document_frequencies(a_counts);
  const Indices in_b = document_frequencies(b_counts);
  const auto m = static_cast<float>(a.words.size());
  const auto n = static_cast<float>(b.words.size());
  std::vector<float> weights(dictionary.size(), 0);
  for (int term = 0; term < dictionary.size(); ++term) {
    if (in_a[term] == 0 || in_b[term] == 0) continue;
    // A term that is common in one set and rare in the other is two words that happen to be spelt alike.
    const float balance = (static_cast<float>(in_a[term]) / m) / (static_cast<float>(in_b[term]) / n);
    const float rarity = std::log((m + n + 1) / static_cast<float>(in_a[term] + in_b[term]));
    weights[term] = rarity * std::sqrt(std::min(balance, 1 / balance));
  }
  return inner_products(weigh_terms(a_counts, weights, true), weigh_terms(b_counts, weights, true));
}

Vector relative_log_lengths(const DocumentSet& set) {
  Vector logs(std::ssize(set.lengths));
  for (Index i = 0; i < logs.size(); ++i) logs[i] = std::log1p(static_cast<float>(set.lengths[i]));
  return logs.array() - logs.mean();
}

Matrix length_closeness(const DocumentSet& a, const DocumentSet& b) {
  const Vector a_lengths = relative_log_lengths(a) / kLengthTolerance;
  const Vector b_lengths = relative_log_lengths(b) / kLengthTolerance;
  Matrix out(a_lengths.size(), b_lengths.size());
  for_each_row(out,
               [&](Index i) { out.row(i) = -(1 + (b_lengths.transpose().array() - a_lengths[i]).square()).log(); });
  return out;
}

}  // namespace

Matrix document_resemblance(const DocumentSet& a, const DocumentSet& b) {
  return standardised(shared_term_cosines(a, b)) + kLengthWeight * standardised(length_closeness(a, b));
}

}  // namespace cks
