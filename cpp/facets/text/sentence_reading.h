// Texts and their translations as they arrive, and the terms that are read from their sentences.
#pragma once

#include "facets/text/sentence_form.h"
#include "linalg/sparse.h"

namespace cks {

/// The sentences of all the documents, end to end, in each language.
struct Bitext {
  /// Each sentence's words, in ids that the sides share, and each word's code points.
  std::array<Lists, 2> words;
  Lists spellings;
  /// The terms of the caller's glossary in each sentence, their number, and those that stand for each other.
  std::array<Lists, 2> phrases;
  int phrase_count = 0;
  Pairs glossary;
  std::array<SentenceForms, 2> forms;
  /// Each has sentences on both sides.
  Beads documents;
  /// For each document, the paired beads that the caller knows, in order.
  std::vector<Beads> known;
};

/// Each sentence's terms in reading order. Their ids follow those of the glossary's phrases.
struct SentenceReading {
  std::array<Lists, 2> terms;
  int count = 0;
};

SentenceReading read_sentences(const Bitext& text);

/// A row for each sentence, with an entry for each of its terms and phrases.
Sparse terms_present(const Bitext& text, const SentenceReading& reading, int side);

}  // namespace cks
