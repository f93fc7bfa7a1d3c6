// What the terms of sentences say about their alignment.
#pragma once

#include "linalg/sparse.h"
#include "matching/in_order.h"

namespace cks {

/// The log odds of a bead by whether each term on one side finds a counterpart on the other. A counterpart is the same
/// term, one that the caller gave, or one learned from the beads so far.
class SentenceTerms {
 public:
  /// For each side: a row for each sentence, in columns that the sides share, and each sentence's length.
  SentenceTerms(std::array<Sparse, 2> terms, const std::array<Indices, 2>& lengths, Pairs given);

  /// Learns from the paired beads of a path.
  void learn(const Beads& path);

  /// The longest chain of sentences whose likeliest partners keep their order and have a neighbour that agrees.
  [[nodiscard]] Beads anchors(const Bead& whole) const;

  /// Works out what `add_to` needs for the beads in the band.
  void prepare(const Band& band);

  /// Adds to the odds of the beads that end at the cut (i, j).
  void add_to(int i, int j, float weight, ByShape& odds) const;

 private:
  /// A term in a sentence. It is carried over with chance p, and otherwise finds a counterpart only by luck.
  struct Clue {
    int term;
    float carried;
  };
  using ByLength = std::array<float, kLongestBead>;

  struct Side {
    Sparse terms;
    /// The characters before each cut.
    std::vector<double> positions;
    /// For each term, the sentences of the other side that hold a counterpart, ascending.
    Sparse counterparts;
    std::vector<std::vector<Clue>> clues;
    /// For each sentence in the band and cut of the other side, its odds against the sentences before that cut.
    std::vector<ByLength> odds;
    /// For each sentence in the band, the cuts in `odds`, and where cut 0 would be.
    std::vector<std::pair<Range, Index>> layout;
    int first = 0;
  };

  /// For each sentence of a, the one of b that has the most rare counterparts of its terms, or kNone.
  [[nodiscard]] Indices likeliest_partners(const Bead& whole) const;
  void learn_side(int side, const Pairs& links, const Pairs& assumed, const Beads& beads);
  void weigh_sentence(int side, int sentence, Range cuts, ByLength* odds) const;

  std::array<Side, 2> sides_;
  Pairs given_;
};

}  // namespace cks
