// Short names that are spelled alike, in any two alphabets. No table of letters is built in: the sets teach it.
#pragma once

#include "facets/shared_space.h"
#include "facets/text/terms.h"

namespace cks {

/// A set's short strings, with its commonest letters numbered from 0.
struct Spelt {
  explicit Spelt(const Lists& letters);

  /// Whether they are names, short and in an alphabet, and not prose or ideographs.
  static bool suits(const Texts& texts);

  Lists strings;
  int alphabet = 0;
};

/// The names as they are and, if most have several words, with the first moved to the end, as a surname may be.
std::vector<Lists> word_orders(const Lists& names);

/// For soft rounds on every pair: describes a string by where each letter stands in it, and learns which letters stand
/// in the same places.
class PlacedLetters {
 public:
  PlacedLetters(const Spelt& a, const Spelt& b);

  [[nodiscard]] Table score(const Matrix& plan) const;

 private:
  /// For each string, a row for each place and a column for each letter.
  DenseSpace places_;
};

/// Aligns two strings letter by letter, with the odds of each pair of letters learned from the
/// anchors.
class AlignedLetters : public Comparison {
 public:
  AlignedLetters(Spelt a, Spelt b) : a_(std::move(a)), b_(std::move(b)) {}

  [[nodiscard]] Label label() const override { return {"learned letters"}; }
  [[nodiscard]] bool learns() const override { return true; }
  void learn(const Matching& matching) override;
  Pairs propose(const Wanted& wanted) override;
  Scores score(const Shortlist& pairs) override;

 private:
  Spelt a_;
  Spelt b_;
  /// The log-odds that two letters are aligned.
  Matrix odds_;
};

}  // namespace cks
