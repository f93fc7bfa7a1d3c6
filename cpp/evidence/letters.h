// Short names that are spelled alike, in any two alphabets. No table of letters is built in: the sets teach it.
#pragma once

#include "evidence/shared_space.h"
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

/// For soft rounds on every pair: describes a string by where each letter stands in it, and learns which letters stand
/// in the same places.
class PlacedLetters : public Evidence {
 public:
  PlacedLetters(const Spelt& a, const Spelt& b);

  [[nodiscard]] std::string name() const override { return "learned letters"; }
  [[nodiscard]] bool needs_plan() const override { return true; }
  void learn(const Plan& plan) override;
  Table score(const Shortlist& pairs) override;

 private:
  /// For each string, a row for each place and a column for each letter.
  DenseSpace places_;
  Matrix table_;
};

/// For firm rounds: aligns two strings letter by letter, with the odds of each pair of letters learned from the
/// anchors.
class AlignedLetters : public Evidence {
 public:
  AlignedLetters(Spelt a, Spelt b) : a_(std::move(a)), b_(std::move(b)) {}

  [[nodiscard]] std::string name() const override { return "learned letters"; }
  [[nodiscard]] bool needs_plan() const override { return true; }
  void learn(const Plan& plan) override;
  Pairs propose(const Wanted& wanted) override;
  Table score(const Shortlist& pairs) override;

 private:
  Spelt a_;
  Spelt b_;
  /// The log-odds that two letters are aligned.
  Matrix odds_;
};

}  // namespace cks
