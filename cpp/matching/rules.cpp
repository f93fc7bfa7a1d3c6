#include "matching/rules.h"

#include <algorithm>

#include "assignment/hungarian.h"
#include "assignment/sparse_assignment.h"
#include "matching/leaders.h"

namespace cks {
namespace {

/// The exact search of a dense table can take many seconds beyond this many rows, if they fit badly.
constexpr Index kMostRowsAssignedDensely = 1000;
constexpr int kAssignedWidth = 16;

}  // namespace

Rules::Rules(Index rows, Index cols, Constraints constraints, Pairing pairing)
    : pairing_(pairing),
      known_partners_(rows, kNone),
      known_owners_(cols, kNone),
      closed_rows_(rows, false),
      closed_columns_(cols, false),
      known_(group_by_row(constraints.known, rows)),
      forbidden_(group_by_row(constraints.forbidden, rows)) {
  for (const auto& [row, col] : constraints.known) {
    closed_rows_[row] = pairing != Pairing::kColumnsShareRows;
    closed_columns_[col] = pairing != Pairing::kRowsShareColumns;
    if (known_partners_[row] != kNone || known_owners_[col] != kNone) continue;
    known_partners_[row] = col;
    known_owners_[col] = row;
    constraints_.known.push_back({row, col});
  }
  if (pairing == Pairing::kOneToOne) constraints_.forbidden = std::move(constraints.forbidden);
  forbidden_in_search_ = group_by_row(constraints_.forbidden, rows);
  // Refuses impossible constraints before any real work.
  Indices partners = known_partners_;
  if (!constraints_.forbidden.empty()) complete_match(partners, cols, forbidden_, constraints_.known);
}

bool Rules::allows(Pair pair) const {
  if (closed_rows_[pair.row] || closed_columns_[pair.col]) return is_known(pair);
  return !forbids(pair);
}

const Polytope& Rules::polytope() const {
  if (!polytope_) polytope_.emplace(rows(), cols(), constraints_);
  return *polytope_;
}

Shortlist Rules::shortlist(Pairs proposed) const {
  if (!known_.values.empty() || !forbidden_.values.empty()) {
    std::erase_if(proposed, [&](Pair pair) { return !allows(pair); });
    append(proposed, known());
  }
  return {group_by_row(proposed, rows()), cols()};
}

Indices Rules::best_partners(const Table& scores, int reach) const {
  if (!scores.pairs.complete()) return listed_partners(scores, reach);
  if (rows() <= kMostRowsAssignedDensely) return constraints_.best_partners(scores.values);
  const Shortlist highest = shortlist(highest_pairs(scores, kAssignedWidth));
  return listed_partners(tabulate(highest, [&](int i, int j) { return scores.values(i, j); }), reach);
}

Indices Rules::listed_partners(const Table& scores, int reach) const {
  Indices partners(rows(), kNone);
  if (!scores.empty()) {
    const float floor = scores.values.minCoeff() - score_unit(scores.values);
    partners =
        best_listed_partners(scores.pairs.lists(), {scores.values.data(), scores.values.data() + scores.values.size()},
                             cols(), floor, reach);
  }
  for (int& partner : partners) {
    if (partner != kNone && known_owners_[partner] != kNone) partner = kNone;
  }
  for (const auto& [row, col] : constraints_.known) partners[row] = col;
  complete_match(partners, cols(), forbidden_in_search_, constraints_.known);
  return partners;
}

Pairs Rules::final_pairs(const Table& scores, const Indices& partners) const {
  if (pairing_ == Pairing::kOneToOne) return pairs_of(partners);
  const bool by_row = pairing_ == Pairing::kRowsShareColumns;
  const Leaders<1> leaders(scores);
  const auto& favourites = by_row ? leaders.of_rows : leaders.of_columns;
  Pairs pairs;
  for (int item = 0; item < std::ssize(favourites); ++item) {
    const auto with = [&](int other) { return by_row ? Pair{item, other} : Pair{other, item}; };
    // An item with no candidate takes the first that it may.
    int other = favourites[item].size() > 0 ? favourites[item].item(0) : 0;
    while (!allows(with(other))) {
      if (++other == (by_row ? cols() : rows())) throw no_full_match();
    }
    pairs.push_back(with(other));
  }
  return pairs;
}

}  // namespace cks
