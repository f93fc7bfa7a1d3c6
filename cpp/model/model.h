#pragma once

#include "matching/decoder.h"
#include "model/odds.h"

namespace cks {

/// Comparisons, their scores on a shortlist, and the odds that those give.
class Model {
 public:
  explicit Model(Comparisons comparisons);

  [[nodiscard]] const Comparisons& comparisons() const { return comparisons_; }
  [[nodiscard]] bool learns() const { return std::ranges::any_of(comparisons_, &Comparison::learns); }
  [[nodiscard]] const Shortlist& pairs() const { return scores_.front().pairs; }

  /// Lets the comparisons learn from the match, and scores the pairs that they then propose beside those `kept`.
  void rescore(const Matching& matching, const Wanted& wanted, Pairs kept, const Decoder& decoder);

  void fit(const Table& chances) { odds_.fit(scores_, chances); }
  [[nodiscard]] Table odds() const { return odds_.of(scores_); }
  [[nodiscard]] Table unfitted_odds() const;

  /// The best of the scores that vouch, or an empty table if no comparison does.
  [[nodiscard]] Table vouched_odds() const;

  /// The odds if the comparisons had learned from another match, without the crowding.
  [[nodiscard]] Table odds_after(const Matching& matching, const Wanted& wanted, const Decoder& decoder) const {
    return odds_.of(scores_after(matching, wanted, pairs().all(), decoder));
  }

  /// For each comparison, what it adds to the log odds of an entry of the shortlist.
  [[nodiscard]] Vector terms(Index entry) const;

  /// A comparison's first score for an entry.
  [[nodiscard]] float first_score(Index comparison, Index entry) const {
    return scores_[first_scores_[comparison]].entries()[entry];
  }

 private:
  [[nodiscard]] Scores scores_after(const Matching& matching, const Wanted& wanted, Pairs kept,
                                    const Decoder& decoder) const;
  [[nodiscard]] Scores scores_on(const Shortlist& pairs) const;

  Comparisons comparisons_;
  /// Where each comparison's scores begin. The crowding of the pairs follows the last.
  Indices first_scores_{0};
  Scores scores_;
  Odds odds_;
};

}  // namespace cks
