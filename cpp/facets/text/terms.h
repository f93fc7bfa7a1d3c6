// What is counted in a document: its words and parts of them.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "linalg/sparse.h"

namespace cks {

struct Texts {
  /// Each document's word ids.
  Lists words;
  /// Each word's code points.
  Lists spellings;
  /// Each document's number of characters.
  Indices lengths;
  /// The opening of each document, in lower case and without accents. It has no lists unless hints are wanted.
  Lists letters;
};

struct TermRule {
  /// A longer word also counts as its first few letters, which stands in for stemming in any language. 0 for none.
  int stem_length = 0;
  /// Every run of this many letters in a word counts too, which finds the parts of compounds. 0 for none.
  int gram_length = 0;
  /// Each character of a Chinese or Japanese word counts too.
  bool ideographs = false;
};

/// Numbers terms by their spelling, so that two sets read through one dictionary share their ids.
class TermDictionary {
 public:
  explicit TermDictionary(TermRule rule) : rule_(rule) {}

  /// Each word's term ids.
  Lists terms_of_words(const Lists& spellings);

  [[nodiscard]] int size() const { return static_cast<int>(ids_.size()); }

 private:
  int id_of(std::span<const int> letters, std::uint64_t kind);

  TermRule rule_;
  std::unordered_map<std::uint64_t, int> ids_;
};

/// A row for each document, and a column for each term that the dictionary has met so far.
Sparse count_terms(const Texts& texts, TermDictionary& dictionary);

}  // namespace cks
