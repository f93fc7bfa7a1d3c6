// The words of two sets of texts as they are spelt, and how alike two of them are.
#pragma once

#include <unordered_map>

#include "linalg/lists.h"

namespace cks {

class Spellings {
 public:
  /// Each text's words, by number. Punctuation inside a word is dropped, so that PS-LX350H meets PSLX350H. In scripts
  /// without spaces, pairs of characters stand for words.
  Lists read(const Lists& letters);

  [[nodiscard]] int size() const { return letters_.size(); }
  [[nodiscard]] const Lists& letters() const { return letters_; }
  [[nodiscard]] bool has_digit(int word) const { return traits_[word].has_digit; }

  /// The word for the number that it ends in or stands for, or kNone: 2 for II and 02, and the last digits of a phone
  /// number, whatever its prefix.
  [[nodiscard]] int number(int word) const { return traits_[word].number; }

  /// From 0 to 1. An initial, an abbreviation, a part, a slip or another numeral agrees in part.
  [[nodiscard]] float likeness(int x, int y) const;

 private:
  struct Traits {
    /// A bit for each kind of letter in it.
    std::uint32_t letters = 0;
    int number = kNone;
    bool has_digit = false;
  };

  int word_of(std::span<const int> letters);
  void add_run(std::span<const int> run, Indices& words);

  Lists letters_;
  std::vector<Traits> traits_;
  std::unordered_map<std::uint64_t, int> words_;
};

}  // namespace cks
