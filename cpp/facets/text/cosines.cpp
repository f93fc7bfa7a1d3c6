#include "facets/text/cosines.h"

#include <cmath>

namespace cks {

template <typename Visit>
void RowCosines::for_each_cell(int side, int item, const Visit& visit) const {
  for (const TextFacet* column : columns_[side]) {
    if (const int cell = column->cells()[item]; cell != kNone) visit(space_.cells[side], cell);
  }
}

void RowCosines::spread(int side, int item, std::vector<float>& dense) const {
  for_each_cell(side, item, [&](const Sparse& cells, int cell) {
    for_each_entry(cells, cell, [&](int unit, float value) { dense[unit] += value; });
  });
}

void RowCosines::clear(int side, int item, std::vector<float>& dense) const {
  for_each_cell(side, item, [&](const Sparse& cells, int cell) {
    for (const int unit : columns_of(cells, cell)) dense[unit] = 0;
  });
}

float RowCosines::product(int side, int item, const std::vector<float>& dense) const {
  float sum = 0;
  for_each_cell(side, item, [&](const Sparse& cells, int cell) { sum += dot(cells, cell, dense.data()); });
  return sum;
}

RowCosines::RowCosines(Label label, std::shared_ptr<const Wording> wording, const CellSpace& space, TextColumns a,
                       TextColumns b, float prior)
    : label_(std::move(label)),
      wording_(std::move(wording)),
      space_(space),
      columns_{std::move(a), std::move(b)},
      prior_(prior) {
  for (const int side : {0, 1}) {
    lengths_[side].resize(wording_->items[side]);
    for_each_with_scratch(wording_->items[side], std::vector<float>(space_.weights.size(), 0),
                          [&](int item, std::vector<float>& dense) {
                            spread(side, item, dense);
                            const float square = product(side, item, dense);
                            lengths_[side][item] = square > 0 ? std::sqrt(square) : NAN;
                            clear(side, item, dense);
                          });
  }
}

Scores RowCosines::score(const Shortlist& pairs) {
  Table out(pairs);
  for_each_with_scratch(pairs.rows(), std::vector<float>(space_.weights.size(), 0),
                        [&](int i, std::vector<float>& dense) {
                          if (pairs[i].empty()) return;
                          spread(0, i, dense);
                          float* target = out.row(i).data();
                          for (const int j : pairs[i])
                            *target++ = product(1, j, dense) / (lengths_[0][i] * lengths_[1][j]);
                          clear(0, i, dense);
                        });
  return {std::move(out)};
}

}  // namespace cks
