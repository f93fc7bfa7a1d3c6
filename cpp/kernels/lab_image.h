// From RGBA pictures of any size to CIELAB pixels of one size.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/object_set.h"

namespace cks {

inline constexpr int kLabChannels = 3;

/// The size that small images share; otherwise their median shape, fitted into 40 x 40.
ImageSize default_image_size(const std::vector<ImageSize>& sizes);

/// Lays the picture over white, resamples it by area and converts it from sRGB under D65.
Eigen::RowVectorXf lab_pixels(std::span<const std::uint8_t> rgba, ImageSize from, ImageSize to);

/// A row for each image: the L of each pixel.
Matrix lightness(const ImageSet& set);

}  // namespace cks
