// From RGBA pictures of any size to CIELAB pixels of one size.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "linalg/matrix.h"

namespace cks {

inline constexpr int kLabChannels = 3;

struct ImageSize {
  int width = 0;
  int height = 0;

  bool operator==(const ImageSize&) const = default;
};

/// The size that small images share; otherwise their median shape, fitted into 40 x 40.
ImageSize default_image_size(const std::vector<ImageSize>& sizes);

/// Lays the picture over white, resamples it by area and converts it from sRGB under D65.
Eigen::RowVectorXf lab_pixels(std::span<const std::uint8_t> rgba, ImageSize from, ImageSize to);

}  // namespace cks
