// Statistics of many measured durations, in constant memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace oiw::base {

// All are in the unit that was added, and 0 before the first.
class Durations {
public:
    void add(double duration);

    double mean() const { return count_ > 0 ? sum_ / static_cast<double>(count_) : 0; }
    double max() const { return max_; }
    // At most 2.2% above the true one, for durations from 2^-10 to 2^22.
    double percentile(double percent) const;

private:
    static constexpr int bucketsPerDoubling = 32;
    static constexpr int lowestPower = -10;

    std::array<int64_t, size_t{32} * bucketsPerDoubling> buckets_{};
    int64_t count_ = 0;
    double sum_ = 0;
    double max_ = 0;
};

}  // namespace oiw::base
