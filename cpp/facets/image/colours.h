// A tight crop loses the layout of a picture, but keeps a fair sample of its colours.
#pragma once

#include "facets/image/lab_image.h"
#include "facets/shared_space.h"

namespace cks {

/// Counts the colours of one picture after another.
class ColourCounter {
 public:
  void add(std::span<const std::uint8_t> rgba);

  /// A row for each picture: the roots of its colours' shares.
  [[nodiscard]] Sparse shares() const;

 private:
  Lists colours_;
  std::vector<float> roots_;
};

/// The cosine of two pictures' colours, in which rare ones count for more.
std::shared_ptr<Comparison> shared_colours(const Sparse& a, const Sparse& b);

}  // namespace cks
