// Runs of characters, which let two spellings of one name meet.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "linalg/sparse.h"

namespace cks {

inline bool is_digit(int letter) { return letter >= '0' && letter <= '9'; }

bool is_word_letter(int letter);

/// Whether the mark at `at` is dropped from within a word, as in PS-LX350H and O'Brien. Beside a word of some length it
/// stands for a space, as in file names and addresses.
bool joins_words(std::span<const int> text, std::size_t at);

/// Each text's words, parted by single spaces. Punctuation inside a word is dropped, so that PS-LX350H meets PSLX350H.
Lists bare_words(const Lists& letters);

/// Each text's punctuation alone, which translations and templates tend to keep.
Lists punctuation_of(const Lists& letters);

/// Numbers runs by their spelling, so that two sets read through one counter share their columns.
class GramCounter {
 public:
  /// Counts the runs of `shortest` to `longest` characters, at most 3, within each word and the spaces around it.
  GramCounter(int shortest, int longest) : shortest_(shortest), longest_(longest) {}

  /// A row for each text, and a column for each run met so far.
  Sparse count(const Lists& texts);

 private:
  int id_of(std::uint64_t run);

  int shortest_;
  int longest_;
  std::unordered_map<std::uint64_t, int> ids_;
};

}  // namespace cks
