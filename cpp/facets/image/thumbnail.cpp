#include "facets/image/thumbnail.h"

#include <algorithm>

#include "linalg/passes.h"

namespace cks {
namespace {

/// In units of lightness. Less contrast than this is rounding, and the thumbnail is blank.
constexpr float kLeastContrast = 0.05F;

struct GridLine {
  int pixel;
  float fraction;
};

std::array<GridLine, kThumbnailWidth + 1> grid_lines(float cut_before, float cut_after, int pixels) {
  std::array<GridLine, kThumbnailWidth + 1> lines{};
  for (int k = 0; k <= kThumbnailWidth; ++k) {
    const float share = cut_before + (1 - cut_before - cut_after) * static_cast<float>(k) / kThumbnailWidth;
    const float position = share * static_cast<float>(pixels);
    const int pixel = std::min(static_cast<int>(position), pixels - 1);
    lines[k] = {pixel, position - static_cast<float>(pixel)};
  }
  return lines;
}

}  // namespace

Thumbnail oriented(const Thumbnail& thumbnail, int orientation) {
  constexpr int kLast = kThumbnailWidth - 1;
  Thumbnail out;
  for (int y = 0; y <= kLast; ++y) {
    for (int x = 0; x <= kLast; ++x) {
      const int u = orientation % 2 == 1 ? kLast - x : x;
      const int v = orientation % 4 >= 2 ? kLast - y : y;
      out[y * kThumbnailWidth + x] = thumbnail[orientation >= 4 ? u * kThumbnailWidth + v : v * kThumbnailWidth + u];
    }
  }
  return out;
}

ThumbnailCutter::ThumbnailCutter(const ImageFacet& set)
    : size_(set.shape()), summed_(Matrix::Zero(set.pixels().rows(), (size_.width + 1) * (size_.height + 1))) {
  Matrix values = set.lightness();
  centre_rows(values);
  const int stride = size_.width + 1;
  for (Index i = 0; i < count(); ++i) {
    for (int y = 0; y < size_.height; ++y) {
      float along = 0;
      for (int x = 0; x < size_.width; ++x) {
        along += values(i, y * size_.width + x);
        summed_(i, (y + 1) * stride + x + 1) = summed_(i, y * stride + x + 1) + along;
      }
    }
  }
}

Thumbnail ThumbnailCutter::cut(Index image, const Crop& crop) const {
  const auto xs = grid_lines(crop[0], crop[2], size_.width);
  const auto ys = grid_lines(crop[1], crop[3], size_.height);
  const int stride = size_.width + 1;
  const auto between = [](float from, float to, float fraction) { return from + fraction * (to - from); };
  Eigen::Matrix<float, kThumbnailWidth + 1, kThumbnailWidth + 1> sums;
  for (int y = 0; y <= kThumbnailWidth; ++y) {
    for (int x = 0; x <= kThumbnailWidth; ++x) {
      const float* corner = &summed_(image, ys[y].pixel * stride + xs[x].pixel);
      sums(x, y) = between(between(corner[0], corner[1], xs[x].fraction),
                           between(corner[stride], corner[stride + 1], xs[x].fraction), ys[y].fraction);
    }
  }
  Thumbnail out;
  for (int y = 0; y < kThumbnailWidth; ++y) {
    for (int x = 0; x < kThumbnailWidth; ++x) {
      out[y * kThumbnailWidth + x] = sums(x + 1, y + 1) - sums(x, y + 1) - sums(x + 1, y) + sums(x, y);
    }
  }
  out.array() -= out.mean();
  const float least = kLeastContrast * static_cast<float>(size_.width * size_.height) / kThumbnailWidth;
  return out.norm() > least ? Thumbnail(out.normalized()) : Thumbnail::Zero();
}

}  // namespace cks
