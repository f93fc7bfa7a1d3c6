// What is counted in a document: its words and parts of them.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "kernels/object_set.h"

namespace cks {

struct TermRule {
  /// A longer word also counts as its first few letters, which stands in for stemming in any language. 0 for none.
  int stem_length = 0;
  /// Every run of this many letters in a word counts too, which finds the parts of compounds. 0 for none.
  int gram_length = 0;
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

/// A sparse matrix with a row for each document and a column for each term.
struct TermTable {
  Lists terms;
  /// One for each entry of terms.values.
  std::vector<float> weights;
  int columns = 0;
};

TermTable count_terms(const DocumentSet& documents, TermDictionary& dictionary);

}  // namespace cks
