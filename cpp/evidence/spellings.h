// What two sets of texts visibly share.
#pragma once

#include "evidence/shared_space.h"
#include "facets/text/terms.h"

namespace cks {

/// Shared words, numbers and runs of letters.
Sources shared_spellings(const Texts& a, const Texts& b);

/// Like openings, punctuation and length, which a translation or a copy keeps.
Sources shared_form(const Texts& a, const Texts& b);

/// TF-IDF over runs of `shortest` to `longest` characters.
SparseSpace shared_runs(const Lists& a, const Lists& b, int shortest, int longest);

}  // namespace cks
