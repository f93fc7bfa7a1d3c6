#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

namespace cks {

/// A stretch of a call's progress bar. Each step reports from 0 to 1 within the stretch it was handed.
class Progress {
 public:
  using Listener = std::function<void(const char* stage, double fraction)>;

  /// Reports to nobody.
  Progress() = default;
  explicit Progress(const Listener& listener) : listener_(&listener) {}

  [[nodiscard]] Progress part(double from, double to) const {
    Progress inner = *this;
    inner.from_ = at(from);
    inner.to_ = at(to);
    return inner;
  }

  /// For one of many steps that may not all be needed. The first gets most of the bar.
  [[nodiscard]] Progress next_part(int step) const {
    return part(1 - std::pow(0.6, step), 1 - std::pow(0.6, step + 1));
  }

  /// A named part. Its start is reported at once.
  [[nodiscard]] Progress stage(const char* name, double from, double to) const {
    Progress inner = part(from, to);
    inner.stage_ = name;
    inner.report(0);
    return inner;
  }

  /// Names a step too short to report on.
  void announce(const char* name) const { static_cast<void>(stage(name, 0, 0)); }

  void report(double fraction) const {
    if (listener_ != nullptr) (*listener_)(stage_, at(fraction));
  }

 private:
  [[nodiscard]] double at(double fraction) const { return from_ + (to_ - from_) * std::clamp(fraction, 0.0, 1.0); }

  const Listener* listener_ = nullptr;
  const char* stage_ = "";
  double from_ = 0;
  double to_ = 1;
};

}  // namespace cks
