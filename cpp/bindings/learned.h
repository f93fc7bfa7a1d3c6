#pragma once

#include "bindings/arrays.h"
#include "facets/text/glossary.h"

namespace cks::js {

GivenTerms read_given_terms(const val& terms);

}  // namespace cks::js
