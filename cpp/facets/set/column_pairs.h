#pragma once

#include "facets/set/item_set.h"
#include "facets/text/wording.h"

namespace cks {

/// As the caller would name a comparison of two columns.
Label label_of(const Column& a, const Column& b, const Job& job);

/// Comparisons of the columns of text and numbers that agree in the pairs, of which a good part should be right.
/// `rows` are the columns that make up a row as a whole.
Comparisons agreeing_columns(const ItemSet& a, const ItemSet& b, const std::shared_ptr<const Wording>& wording,
                             const std::array<TextColumns, 2>& rows, const Pairs& pairs, const Job& job);

}  // namespace cks
