#include "input/gyro.h"

#include <utility>

namespace oiw::input {
namespace {

// A pad lies still when this many readings in a row are small, and closer together than a hand could keep
// them.
constexpr int stillReadings = 500;
constexpr float stillSpread = 0.8F;
constexpr float greatestDrift = 5;

}  // namespace

void Gyro::hear(Vec2 rate) {
    fresh_ = {fresh_.sum + rate, fresh_.count + 1};
    if (still_.count > 0 && glm::distance(rate, still_.value()) > stillSpread) still_ = {};
    still_ = {still_.sum + rate, still_.count + 1};
    if (still_.count < stillReadings) return;
    if (const Vec2 mean = std::exchange(still_, {}).value(); glm::length(mean) < greatestDrift) drift_ = mean;
}

Vec2 Gyro::take() {
    if (fresh_.count > 0) last_ = std::exchange(fresh_, {}).value();
    return last_ - drift_;
}

}  // namespace oiw::input
