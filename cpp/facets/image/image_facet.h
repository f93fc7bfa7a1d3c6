#pragma once

#include "facets/facet.h"
#include "facets/image/lab_image.h"

namespace cks {

class ImageFacet : public Facet {
 public:
  /// `colours` has a row for each image, from `colour_shares`.
  ImageFacet(Matrix pixels, ImageSize shape, Sparse colours, KernelChoice choice = {})
      : pixels_(std::move(pixels)), shape_(shape), colours_(std::move(colours)), choice_(choice) {}

  /// A row for each image: L, a and b of each pixel, row by row.
  [[nodiscard]] const Matrix& pixels() const { return pixels_; }
  [[nodiscard]] ImageSize shape() const { return shape_; }
  /// A row for each image: the L of each pixel.
  [[nodiscard]] Matrix lightness() const;

  [[nodiscard]] Index size() const override { return pixels_.rows(); }
  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override { return choice_.free_unless_named(); }
  [[nodiscard]] Matrix distances() const override;
  [[nodiscard]] Views views(const Facet& other) const override;
  [[nodiscard]] Nearness nearness(const Indices& others) const override;
  void offer(const Facet& other, const Job& job, Offer& offer) const override;

 private:
  Matrix pixels_;
  ImageSize shape_;
  Sparse colours_;
  KernelChoice choice_;
};

}  // namespace cks
