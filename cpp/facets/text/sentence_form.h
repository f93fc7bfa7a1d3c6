// What sentences say about their alignment without their words: their lengths, and how they end and begin.
#pragma once

#include "matching/in_order.h"

namespace cks {

/// The number of kinds that a cue may tell apart.
inline constexpr int kCueKinds = 16;

struct SentenceForms {
  /// In characters, and at least 1.
  Indices lengths;
  /// For each cue, such as a paragraph break or the closing mark, its kind at the end of each sentence.
  std::vector<Indices> cues;
  /// The sentences that the caller knows to have no counterpart, ascending.
  Indices untranslated;
};

/// The log odds of a bead by its shape, its lengths (after Gale and Church 1993) and the cues at its cuts.
class SentenceForm {
 public:
  /// `ratio` is a first guess at the characters of b for each character of a.
  SentenceForm(const std::array<SentenceForms, 2>& forms, double ratio);

  /// Fits everything to the beads, each weighed by its chance.
  void learn(const Beads& beads);

  /// Sets the odds of the beads that end at the cut (i, j), times `weight`.
  void score(int i, int j, float weight, ByShape& odds) const;

 private:
  /// The last few sentences before a cut.
  struct Stretch {
    /// In units that the two sides share.
    float length = 1;
    /// The part of the odds that depends on this side alone.
    float odds = 0;
  };
  using CueTable = Eigen::Array<float, kCueKinds, kCueKinds>;

  [[nodiscard]] float length_of(int side, Range range) const;
  void learn_shapes(const Beads& beads);
  void learn_lengths(const Beads& beads);
  void measure_stretches(int side, double unit);
  void learn_cue(int cue, const Beads& beads);

  const std::array<SentenceForms, 2>* forms_;
  double ratio_;
  float spread_ = 0;
  ByShape shapes_{};
  std::vector<CueTable> agreements_;
  /// [side][cut][sentences]
  std::array<std::vector<std::array<Stretch, kLongestBead + 1>>, 2> stretches_;
};

}  // namespace cks
