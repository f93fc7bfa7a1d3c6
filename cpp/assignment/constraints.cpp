#include "assignment/constraints.h"

#include <limits>

#include "assignment/hungarian.h"
#include "linalg/parallel.h"
#include "support/error.h"

namespace cks {
namespace {

/// Appends the unseen nodes that `root` leads to, each after all that it leads to.
template <typename Edge>
void walk(int root, const Edge& has_edge, Indices& next_neighbour, Indices& finished) {
  const auto size = static_cast<int>(next_neighbour.size());
  if (next_neighbour[root] != kNone) return;
  next_neighbour[root] = 0;
  for (Indices path{root}; !path.empty();) {
    const int node = path.back();
    const int neighbour = next_neighbour[node]++;
    if (neighbour == size) {
      finished.push_back(node);
      path.pop_back();
    } else if (next_neighbour[neighbour] == kNone && has_edge(node, neighbour)) {
      next_neighbour[neighbour] = 0;
      path.push_back(neighbour);
    }
  }
}

/// Labels the strongly connected components, by Kosaraju's two walks.
template <typename Edge>
Indices components(int size, const Edge& has_edge) {
  Indices next_neighbour(size, kNone);
  Indices order;
  for (int node = 0; node < size; ++node) walk(node, has_edge, next_neighbour, order);
  next_neighbour.assign(size, kNone);
  Indices labels(size);
  for (int k = size - 1; k >= 0; --k) {
    Indices members;
    walk(order[k], [&](int from, int to) { return has_edge(to, from); }, next_neighbour, members);
    for (const int node : members) labels[node] = k;
  }
  return labels;
}

}  // namespace

Error no_full_match() {
  return {"infeasible",
          "options.forbidden leaves no way to give a partner to every item that needs one. Forbid fewer pairs, "
          "or list the items that have no partner in options.known, as [a, null] or [null, b]."};
}

void Constraints::fill_excluded(Matrix& matrix, float value) const {
  for (const auto& [row, col] : forbidden) matrix(row, col) = value;
  if (known.empty()) return;
  Indices partner(matrix.rows(), kNone);
  for (const auto& [row, col] : known) partner[row] = col;
  for_each_row(matrix, [&](Index i) {
    if (partner[i] == kNone) {
      for (const Pair& pair : known) matrix(i, pair.col) = value;
    } else {
      const float kept = matrix(i, partner[i]);
      matrix.row(i).setConstant(value);
      matrix(i, partner[i]) = kept;
    }
  });
}

Indices Constraints::best_partners(const Matrix& scores) const {
  if (empty()) return cks::best_partners(scores);
  Matrix allowed = scores;
  fill_excluded(allowed, -std::numeric_limits<float>::infinity());
  return cks::best_partners(allowed);
}

void Constraints::forbid_unusable(Index rows, Index cols) {
  if (forbidden.empty()) return;
  Matrix allowed = Matrix::Zero(rows, cols);
  fill_excluded(allowed, -std::numeric_limits<float>::infinity());
  Indices partners;
  try {
    partners = cks::best_partners(allowed);
  } catch (const Error&) {
    throw no_full_match();
  }
  // A row can move to another column only along a cycle of such moves. A free column can stand in for any other.
  const Indices owner = invert(partners, cols);
  const Indices component = components(
      static_cast<int>(cols), [&](int from, int to) { return owner[from] == kNone || allowed(owner[from], to) == 0; });
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < cols; ++j) {
      if (allowed(i, j) == 0 && component[j] != component[partners[i]]) forbidden.push_back({i, j});
    }
  }
}

}  // namespace cks
