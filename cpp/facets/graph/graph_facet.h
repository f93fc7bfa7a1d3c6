#pragma once

#include <optional>

#include "facets/facet.h"

namespace cks {

class GraphFacet : public Facet {
 public:
  /// Repeated edges add up. Unless the graph is directed, each edge also runs the other way.
  GraphFacet(Index nodes, const Pairs& edges, const std::vector<double>& weights, bool directed);

  [[nodiscard]] bool directed() const { return directed_; }

  /// Row i holds the edges that leave node i, in order. Each is divided by the roots of its ends' degrees, so that hubs
  /// count for no more than other nodes.
  [[nodiscard]] Sparse evened() const;

  /// A row for each node, in standard deviations: its degrees out and in, and how those of its neighbours are spread.
  [[nodiscard]] Matrix signatures() const;

  [[nodiscard]] Index size() const override { return edges_.rows(); }
  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  /// The adjacency matrix, with directions ignored.
  [[nodiscard]] ScaledMatrix kernel() const override;
  /// The lengths of the shortest paths. A heavier edge is shorter, and one followed backwards twice as long.
  [[nodiscard]] Matrix distances() const override;
  [[nodiscard]] Views views(const Facet& other) const override;
  /// The degree.
  [[nodiscard]] std::vector<float> prominence() const override;
  [[nodiscard]] Nearness nearness(const Indices& others) const override;
  void offer(const Facet& other, const Job& job, Offer& offer) const override;

 private:
  /// The square roots of the weights, so that a few heavy ones do not rule.
  Sparse edges_;
  bool directed_;
};

}  // namespace cks
