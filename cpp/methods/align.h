// Links the sentences of texts and of their translations.
#pragma once

#include "facets/text/sentence_reading.h"

namespace cks {

struct Alignment {
  /// In order, with every sentence in one.
  Beads path;
  bool reliable = false;
};

/// One alignment for each document. Lengths, cues and terms are learned from all of them together.
std::vector<Alignment> align(const Bitext& text, const Progress& progress);

}  // namespace cks
