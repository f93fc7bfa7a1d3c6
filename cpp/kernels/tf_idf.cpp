#include "kernels/tf_idf.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "linalg/parallel.h"

namespace cks {
namespace {

/// In a tiny set every shared term is "common", and dropping them all would leave no kernel.
constexpr int kNeverCommon = 3;
/// Common terms are dropped only if that leaves the average document this many terms that it shares.
constexpr int kFewestLinks = 2;

float inverse_frequency(int frequency, int documents) {
  return 1 + std::log(static_cast<float>(1 + documents) / static_cast<float>(1 + frequency));
}

/// A row for each term, listing its documents.
TermTable transpose_table(const TermTable& table, int columns) {
  TermTable out;
  out.columns = table.terms.size();
  out.terms.offsets.assign(columns + 1, 0);
  for (const int term : table.terms.values) ++out.terms.offsets[term + 1];
  std::partial_sum(out.terms.offsets.begin(), out.terms.offsets.end(), out.terms.offsets.begin());
  out.terms.values.resize(table.weights.size());
  out.weights.resize(table.weights.size());
  Indices next = out.terms.offsets;
  for (int document = 0; document < table.terms.size(); ++document) {
    for (int entry = table.terms.offsets[document]; entry < table.terms.offsets[document + 1]; ++entry) {
      const int slot = next[table.terms.values[entry]]++;
      out.terms.values[slot] = document;
      out.weights[slot] = table.weights[entry];
    }
  }
  return out;
}

}  // namespace

Indices document_frequencies(const TermTable& table) {
  Indices frequencies(table.columns, 0);
  for (const int term : table.terms.values) ++frequencies[term];
  return frequencies;
}

TermTable weigh_terms(const TermTable& counts, const std::vector<float>& term_weights, bool logarithmic) {
  TermTable out;
  out.columns = counts.columns;
  for (int document = 0; document < counts.terms.size(); ++document) {
    const std::size_t first = out.weights.size();
    for (int entry = counts.terms.offsets[document]; entry < counts.terms.offsets[document + 1]; ++entry) {
      const int term = counts.terms.values[entry];
      if (term_weights[term] == 0) continue;
      const float count = counts.weights[entry];
      out.terms.values.push_back(term);
      out.weights.push_back(term_weights[term] * (logarithmic && count > 1 ? 1 + std::log(count) : count));
    }
    out.terms.close();
    Eigen::Map<Vector>(out.weights.data() + first, static_cast<Index>(out.weights.size() - first)).normalize();
  }
  return out;
}

TermTable tf_idf(const TermTable& counts, const Weighting& weighting) {
  const int documents = counts.terms.size();
  const Indices frequencies = document_frequencies(counts);
  double most = std::max<double>(kNeverCommon, weighting.commonest * documents);
  // Tags and logs draw on so small a vocabulary that the common terms are nearly all there is.
  const auto links = std::ranges::count_if(
      counts.terms.values, [&](int term) { return frequencies[term] > 1 && frequencies[term] <= most; });
  if (links < kFewestLinks * documents) most = documents;
  std::vector<float> term_weights;
  term_weights.reserve(counts.columns);
  for (const int frequency : frequencies) {
    const bool kept = frequency >= weighting.rarest && frequency <= most;
    term_weights.push_back(kept ? std::pow(inverse_frequency(frequency, documents), weighting.rarity_power) : 0);
  }
  return weigh_terms(counts, term_weights, weighting.logarithmic);
}

Matrix inner_products(const TermTable& a, const TermTable& b) {
  const TermTable postings = transpose_table(b, std::max(a.columns, b.columns));
  Matrix out(a.terms.size(), b.terms.size());
  for_each_row(out, [&](Index i) {
    out.row(i).setZero();
    float* row = out.row(i).data();
    for (int entry = a.terms.offsets[i]; entry < a.terms.offsets[i + 1]; ++entry) {
      const int term = a.terms.values[entry];
      const float weight = a.weights[entry];
      const int end = postings.terms.offsets[term + 1];
      for (int k = postings.terms.offsets[term]; k < end; ++k) {
        row[postings.terms.values[k]] += weight * postings.weights[k];
      }
    }
  });
  return out;
}

Matrix text_cosines(const DocumentSet& documents, TermRule rule, const Weighting& weighting) {
  TermDictionary dictionary(rule);
  const TermTable table = tf_idf(count_terms(documents, dictionary), weighting);
  return inner_products(table, table);
}

Matrix text_cosines(const DocumentSet& documents) {
  if (documents.plain_terms) return text_cosines(documents, {}, {.logarithmic = false, .commonest = 1});
  return text_cosines(documents, {.stem_length = 5}, {});
}

}  // namespace cks
