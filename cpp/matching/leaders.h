// Who is ahead in each row and column of a table, and by how much.
#pragma once

#include "linalg/order.h"
#include "matching/rules.h"
#include "matching/table.h"

namespace cks {

template <int Capacity>
struct Leaders {
  explicit Leaders(const Table& table, int width = Capacity)
      : of_rows(table.pairs.rows(), Largest<Capacity>(width)),
        of_columns(table.pairs.cols(), Largest<Capacity>(width)) {
    run_tasks(2, [&](Index side) {
      for (int i = 0; i < table.pairs.rows(); ++i) {
        if (side == 0) {
          table.for_each(i, [&, &best = of_rows[i]](int j, float score) { best.offer(score, j); });
        } else {
          table.for_each(i, [&](int j, float score) { of_columns[j].offer(score, i); });
        }
      }
    });
  }

  std::vector<Largest<Capacity>> of_rows;
  std::vector<Largest<Capacity>> of_columns;
};

/// The best score of any item but the given one, or `floor` if there is no other.
template <int Capacity>
float best_other(const Largest<Capacity>& leaders, int item, float floor) {
  const int rank = leaders.size() > 0 && leaders.item(0) == item ? 1 : 0;
  return rank < leaders.size() ? leaders.score(rank) : floor;
}

/// For each row, its partner's lead over the runners-up in that row and in the partner's column, averaged. An item
/// that may have several partners has no runner-up. A pair that is not in the table trails all that are.
std::vector<float> margins(const Table& scores, const Indices& partners, Pairing pairing = Pairing::kOneToOne);

}  // namespace cks
