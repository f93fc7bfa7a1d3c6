// Links the sentences of texts and of their translations.
#pragma once

#include "facets/text/sentence_form.h"
#include "facets/text/terms.h"

namespace cks {

/// The sentences of all the documents, end to end, in each language.
struct Bitext {
  /// Each sentence's words, in ids that the sides share, and each word's code points.
  std::array<Lists, 2> words;
  Lists spellings;
  /// Each sentence's punctuation and glossary terms, in ids that the sides share.
  std::array<Lists, 2> signs;
  int sign_count = 0;
  /// Signs of a and of b that stand for each other.
  Pairs glossary;
  std::array<SentenceForms, 2> forms;
  /// Each has sentences on both sides.
  Beads documents;
  /// For each document. The paired ones are in order, and no two share a sentence.
  std::vector<Beads> known;
};

struct Alignment {
  /// In order, with every sentence in one.
  Beads path;
  bool reliable = false;
};

/// One alignment for each document. Lengths, cues and terms are learned from all of them together.
std::vector<Alignment> align(const Bitext& text, const Progress& progress);

}  // namespace cks
