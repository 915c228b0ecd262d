#include "base/durations.h"

#include <algorithm>
#include <cmath>

namespace oiw::base {

void Durations::add(double duration) {
    const double place = (std::log2(std::max(duration, 1e-9)) - lowestPower) * bucketsPerDoubling;
    ++buckets_[static_cast<size_t>(std::clamp(place, 0.0, static_cast<double>(buckets_.size() - 1)))];
    ++count_;
    sum_ += duration;
    max_ = std::max(max_, duration);
}

double Durations::percentile(double percent) const {
    int64_t seen = 0;
    for (size_t bucket = 0; bucket + 1 < buckets_.size(); ++bucket) {
        seen += buckets_[bucket];
        if (static_cast<double>(seen) * 100 >= percent * static_cast<double>(count_))
            return std::min(max_,
                            std::exp2(static_cast<double>(bucket + 1) / bucketsPerDoubling + lowestPower));
    }
    return max_;
}

}  // namespace oiw::base
