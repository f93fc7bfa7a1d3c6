// The words that stand for each other: in the whole match, and in single pairs.
#pragma once

#include "facets/text/glossary.h"
#include "learned/reason.h"

namespace cks {

/// Surest first. `a` and `b` have a row for each item, with an entry for each word that it holds.
Reasons learn_glossary(const Sparse& a, const Sparse& b, const Matched& matched);

/// For each pair asked about, the words of one item that answer to words of the other: by a link that was learned or
/// given, or by their spelling. Both sets number their words alike, and words that begin alike share a number in
/// `stems`.
std::vector<Reasons> supporting_terms(const GivenTerms& words, const Indices& stems, const Matched& matched,
                                      const Pairs& asked);

}  // namespace cks
