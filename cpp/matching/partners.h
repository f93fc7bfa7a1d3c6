#pragma once

#include "matching/decoder.h"

namespace cks {

/// Each item has one partner or none, though the rules may let one side's items be shared. The chances come from
/// belief propagation (Williams and Lau 2014).
class PartnerDecoder : public Decoder {
 public:
  /// `always` are scored whether or not they are proposed.
  explicit PartnerDecoder(const Rules& rules, Pairs always = {}) : rules_(rules), always_(std::move(always)) {}

  [[nodiscard]] const Rules& rules() const override { return rules_; }
  /// It keeps the rivals of known pairs, which show the model what a wrong pair is like.
  [[nodiscard]] Shortlist shortlist(Pairs proposed) const override;
  [[nodiscard]] Table chances(const Table& odds, double overlap) const override;

 private:
  const Rules& rules_;
  Pairs always_;
};

/// For one-to-one odds that were learned: a lead over a twin is mostly noise, which the fit has come to believe.
void share_among_twins(Table& chances, const Table& odds);

}  // namespace cks
