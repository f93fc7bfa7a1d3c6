#pragma once

#include "geometry/images.h"

namespace cks {

/// How well one picture's lightness fits the other's, over crops, flips and quarter turns.
Matrix image_resemblance(const ImageSet& a, const ImageSet& b);

}  // namespace cks
