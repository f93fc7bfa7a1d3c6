#include "facets/image/lab_image.h"

#include <algorithm>
#include <cmath>

#include "linalg/order.h"

namespace cks {
namespace {

/// The paper's size.
constexpr int kThumbnailSide = 40;
/// Images up to this size are compared as they are, since resampling would blur their borders.
constexpr int kMostKeptPixels = 64 * 64;

/// Calls add(source, share) for each source pixel that overlaps pixel `target`, along one axis.
template <typename Add>
void for_each_overlap(int target, int from, int to, const Add& add) {
  const double step = static_cast<double>(from) / to;
  const double begin = target * step;
  const double end = begin + step;
  for (int source = static_cast<int>(begin); source < from && source < end; ++source) {
    add(source, static_cast<float>((std::min<double>(end, source + 1) - std::max<double>(begin, source)) / step));
  }
}

Eigen::Array3f over_white(const std::uint8_t* pixel) {
  const auto unit = [&](int channel) { return static_cast<float>(pixel[channel]) / 255; };
  return Eigen::Array3f(unit(0), unit(1), unit(2)) * unit(3) + (1 - unit(3));
}

Eigen::Array3f srgb_to_lab(const Eigen::Array3f& colour) {
  const auto linear = [](float c) { return c > 0.04045F ? std::pow((c + 0.055F) / 1.055F, 2.4F) : c / 12.92F; };
  const auto compress = [](float t) { return t > 0.008856F ? std::cbrt(t) : t * (841.0F / 108) + 4.0F / 29; };
  const float r = linear(colour[0]);
  const float g = linear(colour[1]);
  const float b = linear(colour[2]);
  const float x = compress((0.412453F * r + 0.357580F * g + 0.180423F * b) / 0.950456F);
  const float y = compress(0.212671F * r + 0.715160F * g + 0.072169F * b);
  const float z = compress((0.019334F * r + 0.119193F * g + 0.950227F * b) / 1.088754F);
  return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

}  // namespace

ImageSize default_image_size(const std::vector<ImageSize>& sizes) {
  const ImageSize first = sizes.front();
  const bool shared = std::ranges::all_of(sizes, [&](ImageSize size) { return size == first; });
  if (shared && first.width * first.height <= kMostKeptPixels) return first;

  std::vector<float> aspects;
  aspects.reserve(sizes.size());
  for (const auto& [width, height] : sizes) aspects.push_back(static_cast<float>(width) / static_cast<float>(height));
  const float aspect = quantile(aspects, 0.5);
  const auto side = [](float share) {
    return std::max(1, static_cast<int>(std::lround(kThumbnailSide * std::min(share, 1.0F))));
  };
  return {side(aspect), side(1 / aspect)};
}

Eigen::RowVectorXf lab_pixels(std::span<const std::uint8_t> rgba, ImageSize from, ImageSize to) {
  Eigen::RowVectorXf lab(to.width * to.height * kLabChannels);
  for (int y = 0; y < to.height; ++y) {
    for (int x = 0; x < to.width; ++x) {
      Eigen::Array3f colour = Eigen::Array3f::Zero();
      for_each_overlap(y, from.height, to.height, [&](int row, float row_share) {
        for_each_overlap(x, from.width, to.width, [&](int col, float col_share) {
          colour += row_share * col_share * over_white(&rgba[4 * (static_cast<std::size_t>(row) * from.width + col)]);
        });
      });
      lab.segment<kLabChannels>((Index{y} * to.width + x) * kLabChannels) = srgb_to_lab(colour);
    }
  }
  return lab;
}

}  // namespace cks
