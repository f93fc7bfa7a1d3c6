#pragma once

#include "matching/decoder.h"

namespace cks {

struct Groups {
  /// For each item, one member of its group, which stands for it.
  Indices heads;
  /// For each head, the log odds of the least sure merger in its group.
  std::vector<float> odds;
};

/// The items of one set fall into groups of any size. A pair is listed once, with the lower item as its row.
class GroupDecoder : public Decoder {
 public:
  GroupDecoder(Index size, Constraints constraints);

  [[nodiscard]] const Rules& rules() const override { return rules_; }
  [[nodiscard]] bool has_rivals() const override { return false; }
  [[nodiscard]] Shortlist shortlist(Pairs proposed) const override;
  /// A pair is as likely as the merger that joins its items, or that would.
  [[nodiscard]] Table chances(const Table& odds, double overlap) const override;

  /// Follows the surest links first, and merges two groups if their log odds as wholes reach `least`.
  [[nodiscard]] Groups groups(const Table& odds, float least) const;

 private:
  Rules rules_;
  Pairs known_;
  Lists forbidden_;
};

/// The pairs among items that a chain of likely pairs joins, or a few for each item where the chain is long.
Pairs pairs_along_chains(const Table& odds);

}  // namespace cks
