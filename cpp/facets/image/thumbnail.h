// Small grey versions of any part of a picture, for comparing pictures directly.
#pragma once

#include <array>

#include "facets/image/image_facet.h"

namespace cks {

inline constexpr int kThumbnailWidth = 12;

/// With zero mean and unit length, so that an inner product is a correlation.
using Thumbnail = Eigen::Matrix<float, 1, kThumbnailWidth * kThumbnailWidth>;

/// The shares cut from the left, top, right and bottom.
using Crop = std::array<float, 4>;

/// The flips and quarter turns of a square.
inline constexpr int kOrientations = 8;

Thumbnail oriented(const Thumbnail& thumbnail, int orientation);

class ThumbnailCutter {
 public:
  explicit ThumbnailCutter(const ImageFacet& set);

  [[nodiscard]] Index count() const { return summed_.rows(); }
  [[nodiscard]] Thumbnail cut(Index image, const Crop& crop) const;

 private:
  ImageSize size_;
  /// A row for each image: its summed-area table.
  Matrix summed_;
};

}  // namespace cks
