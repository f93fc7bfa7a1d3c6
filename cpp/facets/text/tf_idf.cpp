#include "facets/text/tf_idf.h"

#include <algorithm>
#include <cmath>

namespace cks {
namespace {

/// In a tiny set every shared term is "common", and dropping them all would leave no kernel.
constexpr int kNeverCommon = 3;
/// Common terms are dropped only if that leaves the average document this many terms that it shares.
constexpr int kFewestLinks = 2;

float inverse_frequency(int frequency, int documents) {
  return 1 + std::log(static_cast<float>(1 + documents) / static_cast<float>(1 + frequency));
}

}  // namespace

Sparse weigh_terms(const Sparse& counts, const std::vector<float>& by_term, bool logarithmic) {
  Lists terms;
  std::vector<float> weights;
  terms.values.reserve(counts.nonZeros());
  weights.reserve(counts.nonZeros());
  for (Index document = 0; document < counts.rows(); ++document) {
    for_each_entry(counts, document, [&](int term, float count) {
      if (by_term[term] == 0) return;
      terms.values.push_back(term);
      weights.push_back(by_term[term] * (logarithmic && count > 1 ? 1 + std::log(count) : count));
    });
    terms.close();
  }
  Sparse out = sparse_of(terms, weights, std::ssize(by_term));
  normalise_rows(out);
  return out;
}

std::vector<float> term_weights(const Sparse& counts, const Weighting& weighting) {
  const auto documents = static_cast<int>(counts.rows());
  const Indices frequencies = column_counts(counts);
  double most = std::max<double>(kNeverCommon, weighting.commonest * documents);
  // Tags and logs draw on so small a vocabulary that the common terms are nearly all there is.
  const auto links = std::ranges::count_if(std::span(counts.innerIndexPtr(), counts.nonZeros()), [&](int term) {
    return frequencies[term] > 1 && frequencies[term] <= most;
  });
  if (links < kFewestLinks * documents) most = documents;
  std::vector<float> by_term;
  by_term.reserve(counts.cols());
  for (const int frequency : frequencies) {
    const bool kept = frequency >= weighting.rarest && frequency <= most;
    by_term.push_back(kept ? std::pow(inverse_frequency(frequency, documents), weighting.rarity_power) : 0);
  }
  return by_term;
}

Matrix text_cosines(const Texts& texts, TermRule rule, const Weighting& weighting) {
  TermDictionary dictionary(rule);
  const Sparse counts = count_terms(texts, dictionary);
  const Sparse weights = weigh_terms(counts, term_weights(counts, weighting), weighting.logarithmic);
  return inner_products(weights, weights);
}

std::vector<float> shared_weights(const Indices& in_a, const Indices& in_b, Index m, Index n) {
  const auto all = static_cast<float>(m + n);
  // A term that the other set lacks matches nothing, but leaves less of its text explained.
  constexpr float kUnsharedWeight = 0.1F;
  std::vector<float> weights(in_b.size(), kUnsharedWeight * std::log(all));
  for (std::size_t term = 0; term < in_a.size(); ++term) {
    if (in_a[term] == 0 || in_b[term] == 0) continue;
    // A term that is common in one set and rare in the other is two words that happen to be spelt alike. One use in the
    // smaller set says nothing of how common it is there.
    const float share_of_a = static_cast<float>(in_a[term]) / static_cast<float>(m);
    const float share_of_b = static_cast<float>(in_b[term]) / static_cast<float>(n);
    const float balance =
        std::min({(share_of_b + 1.0F / static_cast<float>(m)) / share_of_a, share_of_a / share_of_b, 1.0F});
    weights[term] =
        std::max(std::log((all + 1) / static_cast<float>(in_a[term] + in_b[term])), 0.01F) * std::sqrt(balance);
  }
  return weights;
}

}  // namespace cks
