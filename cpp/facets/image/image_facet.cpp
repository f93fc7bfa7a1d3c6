#include "facets/image/image_facet.h"

#include <algorithm>

#include "facets/image/colours.h"
#include "facets/image/resemblance.h"
#include "facets/image/seams.h"
#include "linalg/arrange.h"
#include "linalg/gaussian.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// Colour varies less than lightness within a picture, so it says more about which picture a part is from.
const Eigen::Array3f kBalancedColour(1, 2, 2);
const Eigen::Array3f kColourOnly(0, 1, 1);
/// A band is this fraction of the image deep.
constexpr int kBandsAcross = 8;

struct Region {
  int left;
  int top;
  int width;
  int height;
};

/// Twice as wide as the median rule: whitening restores the detail, and the convex stage starts better.
Matrix wide_gaussian(const Matrix& features) {
  Matrix distances = squared_distances(features);
  const float median = median_positive(distances);
  return gaussian_kernel(std::move(distances), median > 0 ? 0.5 / median : 0);
}

Matrix pixels_in(const ImageFacet& set, Region region, const Eigen::Array3f& channel_weights) {
  Matrix out(set.pixels().rows(), region.width * region.height * kLabChannels);
  for (Index i = 0; i < out.rows(); ++i) {
    Index next = 0;
    for (int y = region.top; y < region.top + region.height; ++y) {
      for (int x = region.left; x < region.left + region.width; ++x) {
        const Index pixel = (Index{y} * set.shape().width + x) * kLabChannels;
        for (int c = 0; c < kLabChannels; ++c) out(i, next++) = channel_weights[c] * set.pixels()(i, pixel + c);
      }
    }
  }
  return out;
}

/// Blind to colour, brightness and contrast.
Matrix normalised_lightness(const ImageFacet& set) {
  Matrix out = set.lightness();
  centre_rows(out);
  normalise_rows(out);
  return out;
}

}  // namespace

Matrix ImageFacet::lightness() const {
  return pixels_(Eigen::placeholders::all, Eigen::seqN(0, pixels_.cols() / kLabChannels, kLabChannels));
}

std::unique_ptr<Facet> ImageFacet::subset(const Indices& items) const {
  return std::make_unique<ImageFacet>(select_rows(pixels_, items), shape_, select_rows(colours_, items), choice_);
}

ScaledMatrix ImageFacet::kernel() const {
  if (choice_.similarity == Similarity::kLinear) return {gram(pixels_)};
  if (choice_.similarity != Similarity::kCosine) return {gaussian_kernel(squared_distances(pixels_), choice_.gamma)};
  Matrix rows = pixels_;
  normalise_rows(rows);
  return {gram(rows)};
}

Matrix ImageFacet::distances() const {
  if (choice_.similarity == Similarity::kCosine) return Facet::distances();
  return squared_distances(pixels_).cwiseSqrt();
}

Views ImageFacet::views(const Facet& other) const {
  if (!choice_.automatic()) return Facet::views(other);
  const ImageFacet& set = *this;
  const auto over = [&set](Region region, const Eigen::Array3f& weights = kBalancedColour) {
    return [&set, region, weights] { return wide_gaussian(pixels_in(set, region, weights)); };
  };
  const auto [width, height] = set.shape();
  const int across = std::min(width, std::max(2, std::max(width, height) / kBandsAcross));
  const int down = std::min(height, std::max(2, std::max(width, height) / kBandsAcross));
  return {
      {"whole image", "whole image", over({0, 0, width, height})},
      {"lightness", "lightness", [&set] { return wide_gaussian(normalised_lightness(set)); }},
      {"right border", "left border", over({width - 1, 0, 1, height})},
      {"bottom border", "top border", over({0, height - 1, width, 1})},
      {"left border", "right border", over({0, 0, 1, height})},
      {"top border", "bottom border", over({0, 0, width, 1})},
      {"colour", "", over({0, 0, width, height}, kColourOnly)},
      {"right band", "", over({width - across, 0, across, height})},
      {"bottom band", "", over({0, height - down, width, down})},
      {"left band", "", over({0, 0, across, height})},
      {"top band", "", over({0, 0, width, down})},
  };
}

Nearness ImageFacet::nearness(const Indices& others) const { return by_distance(pixels_, others); }

void ImageFacet::offer(const Facet& other, const Job& job, Offer& offer) const {
  const auto* images = dynamic_cast<const ImageFacet*>(&other);
  if (images == nullptr || !job.hints) return;
  offer.visible.push_back(std::make_shared<Resemblance>(*this, *images));
  offer.visible.push_back(shared_colours(colours_, images->colours_));
  append(offer.visible, joined_edges(*this, *images));
}

}  // namespace cks
