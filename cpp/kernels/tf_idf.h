#pragma once

#include "kernels/terms.h"

namespace cks {

struct Weighting {
  /// 1 + log(count) in place of the count.
  bool logarithmic = true;
  /// Terms in more than this share of the documents are dropped, as stop words in any language.
  double commonest = 0.3;
  /// Terms in fewer documents than this are dropped.
  int rarest = 1;
  /// The power of the inverse document frequency.
  float rarity_power = 1;
};

/// For each term, the number of documents that hold it.
Indices document_frequencies(const TermTable& table);

/// Multiplies counts by the term's weight, and scales each row to unit length. A weight of 0 drops the term.
TermTable weigh_terms(const TermTable& counts, const std::vector<float>& term_weights, bool logarithmic);

TermTable tf_idf(const TermTable& counts, const Weighting& weighting);

/// Entry (i, j) is the inner product of a's row i and b's row j.
Matrix inner_products(const TermTable& a, const TermTable& b);

/// The cosines between the documents' TF-IDF vectors.
Matrix text_cosines(const DocumentSet& documents, TermRule rule, const Weighting& weighting);

/// The same, with the terms that the set asks for.
Matrix text_cosines(const DocumentSet& documents);

}  // namespace cks
