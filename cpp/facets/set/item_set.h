#pragma once

#include "facets/facet.h"

namespace cks {

/// A facet, as a set lists it.
struct Column {
  std::shared_ptr<const Facet> facet;
  /// Empty unless it is a column of a table.
  std::string heading;
  /// For each item, whether its cell is empty. There may be no list if none is, or if the facet knows.
  std::vector<bool> empty;
};

/// A list of facets. Documents are one of text, a table has one for each column, and a labelled graph has two.
class ItemSet {
 public:
  explicit ItemSet(std::vector<Column> columns);
  explicit ItemSet(std::shared_ptr<const Facet> facet) : ItemSet(std::vector<Column>{{std::move(facet)}}) {}

  [[nodiscard]] Index size() const { return columns_.front().facet->size(); }
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }

  /// The facets by which items relate to one another, most telling first. Columns of text or numbers make one together.
  [[nodiscard]] const std::vector<Column>& shapes() const { return shapes_; }
  [[nodiscard]] const Facet& shape() const { return *shapes_.front().facet; }

  [[nodiscard]] ItemSet subset(const Indices& items) const;

 private:
  std::vector<Column> columns_;
  std::vector<Column> shapes_;
};

}  // namespace cks
