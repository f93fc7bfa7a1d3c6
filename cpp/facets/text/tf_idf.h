#pragma once

#include "facets/text/terms.h"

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

/// Multiplies counts by the term's weight, and scales each row to unit length. A weight of 0 drops the term.
/// There is a column for each weight.
Sparse weigh_terms(const Sparse& counts, const std::vector<float>& by_term, bool logarithmic);

/// Each term's inverse document frequency, or 0 if it is dropped.
std::vector<float> term_weights(const Sparse& counts, const Weighting& weighting);

/// The cosines between the documents' TF-IDF vectors.
Matrix text_cosines(const Texts& texts, TermRule rule, const Weighting& weighting);

/// For comparing two sets of `m` and `n` texts, given how many of each hold each term.
std::vector<float> shared_weights(const Indices& in_a, const Indices& in_b, Index m, Index n);

}  // namespace cks
