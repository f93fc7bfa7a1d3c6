#pragma once

#include <string>

#include "geometry/documents.h"

namespace cks {

struct Column {
  std::string name;
  /// For each record. An empty cell has none.
  Lists letters;
  /// For each record, with NaN for a cell that holds none. Empty unless this is a column of numbers.
  VectorD numbers;
};

/// Rows of a table. Each is also a document, made of all its cells.
class RecordSet : public DocumentSet {
 public:
  RecordSet(Texts whole, std::vector<Column> columns) : DocumentSet(std::move(whole)), columns_(std::move(columns)) {}

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }

  [[nodiscard]] std::unique_ptr<Geometry> subset(const Indices& items) const override;
  /// That of the numbers if most columns hold them, and otherwise that of the words.
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] Views views(const Geometry& other) const override;

  [[nodiscard]] Index numeric_columns() const;
  /// A row for each record, with its rank in each column of numbers.
  [[nodiscard]] Matrix number_ranks() const;

 private:
  [[nodiscard]] Matrix number_kernel() const;

  std::vector<Column> columns_;
};

}  // namespace cks
