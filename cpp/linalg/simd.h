// Four floats or two doubles at a time. The compiler turns these into wasm SIMD, or into SSE or NEON in native builds.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numbers>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace cks::simd {

inline constexpr int kLanes = 4;

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

inline Floats load(const float* source) {
  Floats lanes;
  std::memcpy(&lanes, source, sizeof lanes);
  return lanes;
}

inline void store(float* target, Floats lanes) { std::memcpy(target, &lanes, sizeof lanes); }

inline Ints load(const std::int32_t* source) {
  Ints lanes;
  std::memcpy(&lanes, source, sizeof lanes);
  return lanes;
}

inline void store(std::int32_t* target, Ints lanes) { std::memcpy(target, &lanes, sizeof lanes); }

/// For the result of any comparison.
template <typename Mask>
bool any(Mask lanes) {
  const auto mask = std::bit_cast<Ints>(lanes);
#ifdef __wasm_simd128__
  return wasm_v128_any_true(mask);
#else
  return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}

inline std::array<Floats, kLanes> transposed(const std::array<Floats, kLanes>& rows) {
  const auto low = [](Floats a, Floats b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); };
  const auto high = [](Floats a, Floats b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); };
  const auto& [a, b, c, d] = rows;
  return {low(low(a, c), low(b, d)), high(low(a, c), low(b, d)), low(high(a, c), high(b, d)),
          high(high(a, c), high(b, d))};
}

using Doubles = double __attribute__((vector_size(16)));

template <typename Scalar>
Doubles load_two(const Scalar* source) {
  using Two [[gnu::vector_size(2 * sizeof(Scalar))]] = Scalar;
  Two lanes;
  std::memcpy(&lanes, source, sizeof lanes);
  return __builtin_convertvector(lanes, Doubles);
}

/// Adding 1.5 * 2^23 rounds to an integer and leaves it in the low bits.
inline constexpr float kRounder = 12582912;

/// Rounds to 16-bit integers, and puts one of each argument into every lane.
inline Ints round_to_pairs(Floats low, Floats high) {
  using Bits = std::uint32_t __attribute__((vector_size(16)));
  return std::bit_cast<Ints>((std::bit_cast<Bits>(low + kRounder) & 0xffffU) |
                             (std::bit_cast<Bits>(high + kRounder) << 16U));
}

/// In each lane, the inner product of two such pairs.
inline Ints dot_pairs(Ints a, Ints b) {
#ifdef __wasm_simd128__
  return wasm_i32x4_dot_i16x8(a, b);
#else
  const auto low = [](Ints pairs) { return ((pairs & 0xffff) ^ 0x8000) - 0x8000; };
  return low(a) * low(b) + (a >> 16) * (b >> 16);
#endif
}

/// Below this e^x is returned as 0: WebAssembly cannot flush denormals, and they slow every later product.
inline constexpr float kLeastExponent = -60;

/// e^x for x < 88, to a few units in the last place.
inline Floats exp(Floats x) {
  const Floats shifted = x * std::numbers::log2e_v<float> + kRounder;
  const Floats twos = shifted - kRounder;
  // ln 2 in two parts, so that the first product is exact.
  const Floats r = x - twos * (355.0F / 512) + twos * 2.12194440e-4F;
  const Floats series =
      1.0F + r * (1.0F + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
  const Ints power = ((std::bit_cast<Ints>(shifted) + 127) & 0xff) << 23;
  return std::bit_cast<Floats>(std::bit_cast<Ints>(series * std::bit_cast<Floats>(power)) & (x > kLeastExponent));
}

}  // namespace cks::simd
