#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "assignment/constraints.h"
#include "matching/polytope.h"
#include "matching/table.h"

namespace cks {

enum class Pairing : std::uint8_t { kOneToOne, kRowsShareColumns, kColumnsShareRows };

/// How far a pair's rivals are those in its column, and not those in its row.
constexpr float column_share(Pairing pairing) {
  if (pairing == Pairing::kOneToOne) return 0.5F;
  return pairing == Pairing::kColumnsShareRows ? 1 : 0;
}

/// What a match of rows <= cols items must obey.
class Rules {
 public:
  Rules(Index rows, Index cols, Constraints constraints = {}, Pairing pairing = Pairing::kOneToOne);

  [[nodiscard]] Index rows() const { return std::ssize(known_partners_); }
  [[nodiscard]] Index cols() const { return std::ssize(known_owners_); }
  [[nodiscard]] double pair_count() const { return static_cast<double>(rows()) * static_cast<double>(cols()); }
  [[nodiscard]] Pairing pairing() const { return pairing_; }
  /// What the search obeys. It is always one to one: where partners may be shared, it holds one known pair for each.
  [[nodiscard]] const Constraints& constraints() const { return constraints_; }
  [[nodiscard]] bool is_known(Index row) const { return known_partners_[row] != kNone; }
  [[nodiscard]] bool is_known(Pair pair) const { return std::ranges::binary_search(known_[pair.row], pair.col); }
  [[nodiscard]] bool forbids(Pair pair) const { return std::ranges::binary_search(forbidden_[pair.row], pair.col); }
  /// Whether it is neither forbidden nor the rival of a known pair.
  [[nodiscard]] bool allows(Pair pair) const;
  [[nodiscard]] bool has_known() const { return !known_.values.empty(); }
  [[nodiscard]] Pairs known() const { return Shortlist(known_, cols()).all(); }

  /// The dense plans that obey the constraints. It takes m x n work, and is built on first use.
  [[nodiscard]] const Polytope& polytope() const;

  /// The allowed pairs among those proposed, and the known ones.
  [[nodiscard]] Shortlist shortlist(Pairs proposed) const;

  /// The allowed one-to-one match with the highest total. Rows that the table leaves single get some free column.
  /// A row's search for a place displaces at most `reach` others.
  [[nodiscard]] Indices best_partners(const Table& scores, int reach = kFullReach) const;

  /// The pairs that the caller gets: those of the one-to-one match, or else the best for each item that may share.
  [[nodiscard]] Pairs final_pairs(const Table& scores, const Indices& partners) const;

  static constexpr int kFullReach = 2000;
  /// Within a round, a rough assignment will do.
  static constexpr int kBriefReach = 20;

 private:
  [[nodiscard]] Indices listed_partners(const Table& scores, int reach) const;

  Constraints constraints_;
  Pairing pairing_;
  Indices known_partners_;
  Indices known_owners_;
  /// The items that can take no partner but their known one.
  std::vector<bool> closed_rows_;
  std::vector<bool> closed_columns_;
  Lists known_;
  Lists forbidden_;
  Lists forbidden_in_search_;
  mutable std::optional<Polytope> polytope_;
};

}  // namespace cks
