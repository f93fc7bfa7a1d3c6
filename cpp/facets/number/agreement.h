#pragma once

#include "facets/number/number_facet.h"
#include "facets/shared_space.h"

namespace cks {

/// How two columns of numbers go together in some pairs of rows.
struct NumberAgreement {
  /// The share by which the pairs' differences are narrower than those of strangers.
  float strength = 0;
  /// Whether they agree although they are seldom the same number, as in other units.
  bool converted = false;
  /// If partners' numbers are close but seldom equal: a column of each set's, placed so that partners are about 1
  /// apart.
  std::function<DenseSpace()> places;
  /// By closeness, after a learned lag or change of units, and by sign where that varies.
  std::function<Comparisons(const Label&)> compare;
};

NumberAgreement agreement_of(const NumberFacet& a, const NumberFacet& b, Pairs pairs);

}  // namespace cks
