// What whole documents share besides their wording.
#pragma once

#include "facets/shared_space.h"
#include "facets/text/terms.h"

namespace cks {

/// Like openings, punctuation and length, which a translation or a copy keeps.
Comparisons shared_form(const Texts& a, const Texts& b);

/// TF-IDF over runs of `shortest` to `longest` characters.
SparseSpace shared_runs(const Lists& a, const Lists& b, int shortest, int longest);

}  // namespace cks
