#pragma once

#include "geometry/geometry.h"
#include "geometry/lab_image.h"

namespace cks {

class ImageSet : public Geometry {
 public:
  ImageSet(Matrix pixels, ImageSize shape, KernelChoice choice = {})
      : pixels_(std::move(pixels)), shape_(shape), choice_(choice) {}

  /// A row for each image: L, a and b of each pixel, row by row.
  [[nodiscard]] const Matrix& pixels() const { return pixels_; }
  [[nodiscard]] ImageSize shape() const { return shape_; }
  /// A row for each image: the L of each pixel.
  [[nodiscard]] Matrix lightness() const;

  [[nodiscard]] Index size() const override { return pixels_.rows(); }
  [[nodiscard]] std::unique_ptr<Geometry> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override { return choice_.free_unless_named(); }
  [[nodiscard]] Matrix distances() const override;
  [[nodiscard]] Views views(const Geometry& other) const override;

 private:
  Matrix pixels_;
  ImageSize shape_;
  KernelChoice choice_;
};

}  // namespace cks
