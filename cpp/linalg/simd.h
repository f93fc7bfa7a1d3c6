// Four floats at a time. The compiler turns these into wasm SIMD, or into SSE or NEON in native builds.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <numbers>

namespace cks::simd {

inline constexpr int kLanes = 4;

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

inline Floats splat(float value) { return Floats{value, value, value, value}; }

inline Floats load(const float* source) {
  Floats lanes;
  std::memcpy(&lanes, source, sizeof lanes);
  return lanes;
}

inline void store(float* target, Floats lanes) { std::memcpy(target, &lanes, sizeof lanes); }

/// Below this e^x is returned as 0: WebAssembly cannot flush denormals, and they slow every later product.
inline constexpr float kLeastExponent = -60;

/// e^x for x < 88, to a few units in the last place.
inline Floats exp(Floats x) {
  // Adding 1.5 * 2^23 rounds to an integer and leaves it in the low bits.
  const Floats rounder = splat(12582912.0F);
  const Floats shifted = x * std::numbers::log2e_v<float> + rounder;
  const Floats twos = shifted - rounder;
  // ln 2 in two parts, so that the first product is exact.
  const Floats r = x - twos * (355.0F / 512) + twos * 2.12194440e-4F;
  const Floats series =
      1.0F + r * (1.0F + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
  const Ints power = ((std::bit_cast<Ints>(shifted) + 127) & 0xff) << 23;
  return std::bit_cast<Floats>(std::bit_cast<Ints>(series * std::bit_cast<Floats>(power)) & (x > kLeastExponent));
}

}  // namespace cks::simd
