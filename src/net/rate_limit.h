// A limit of rate that allows bursts: a bucket of tokens.
#pragma once

#include <algorithm>
#include <cstdint>

namespace oiw::net {

class RateLimit {
public:
    // It starts full.
    constexpr RateLimit(double perSecond, double most) : perMs_{perSecond / 1000}, most_{most}, left_{most} {}

    // Takes that much, if there is as much by then.
    bool take(int64_t nowMs, double amount = 1) {
        if (left(nowMs) < amount) return false;
        left_ -= amount;
        return true;
    }

    // Takes that much in any case.
    void charge(int64_t nowMs, double amount) { left_ = left(nowMs) - amount; }

    double left(int64_t nowMs) {
        left_ = std::min(left_ + static_cast<double>(std::max<int64_t>(nowMs - lastMs_, 0)) * perMs_, most_);
        lastMs_ = nowMs;
        return left_;
    }

private:
    double perMs_;
    double most_;
    double left_;
    int64_t lastMs_ = 0;
};

}  // namespace oiw::net
